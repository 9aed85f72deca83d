SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.fit (
    series_id character varying NOT NULL,
    version_id integer NOT NULL,
    method integer NOT NULL,
    measured_at timestamp with time zone NOT NULL,
    trials integer NOT NULL,
    min_workers double precision NOT NULL,
    max_workers double precision NOT NULL,
    law character varying,
    warnings character varying NOT NULL,
    amdahl_alpha double precision,
    amdahl_alpha_low double precision,
    amdahl_alpha_high double precision,
    ceiling double precision,
    ceiling_low double precision,
    ceiling_high double precision,
    usl_alpha double precision,
    usl_alpha_low double precision,
    usl_alpha_high double precision,
    usl_beta double precision,
    usl_beta_low double precision,
    usl_beta_high double precision,
    peak double precision,
    peak_low double precision,
    peak_high double precision,
    single_worker double precision,
    single_worker_low double precision,
    single_worker_high double precision,
    record character varying NOT NULL
);
CREATE TABLE public.series (
    id character varying NOT NULL,
    service_id integer NOT NULL,
    experiment character varying NOT NULL,
    environment character varying NOT NULL,
    mode character varying NOT NULL,
    size double precision,
    params json,
    revision integer NOT NULL,
    metric character varying NOT NULL,
    unit character varying NOT NULL
);
CREATE TABLE public.service (
    id integer NOT NULL,
    name character varying NOT NULL,
    owner character varying
);
CREATE TABLE public.version (
    id integer NOT NULL,
    service_id integer NOT NULL,
    label character varying NOT NULL,
    released_at timestamp with time zone,
    candidate boolean NOT NULL,
    appearance integer NOT NULL,
    "position" integer
);
CREATE VIEW public.fits AS
 SELECT service.name AS service,
    series.experiment,
    version.label AS version,
    version."position" AS version_order,
    version.candidate,
    series.id AS series,
    series.environment,
    series.mode,
    series.size,
    service.owner,
    version.released_at,
    fit.measured_at,
    series.metric,
    series.unit,
    fit.trials,
    fit.min_workers,
    fit.max_workers,
    fit.law,
    COALESCE(fit.usl_alpha, fit.amdahl_alpha) AS alpha,
        CASE fit.law
            WHEN 'usl'::text THEN fit.usl_alpha_low
            ELSE fit.amdahl_alpha_low
        END AS alpha_low,
        CASE fit.law
            WHEN 'usl'::text THEN fit.usl_alpha_high
            ELSE fit.amdahl_alpha_high
        END AS alpha_high,
    fit.amdahl_alpha,
    fit.amdahl_alpha_low,
    fit.amdahl_alpha_high,
    fit.ceiling,
    fit.ceiling_low,
    fit.ceiling_high,
    fit.usl_alpha,
    fit.usl_alpha_low,
    fit.usl_alpha_high,
    fit.usl_beta,
    fit.usl_beta_low,
    fit.usl_beta_high,
    fit.peak,
    fit.peak_low,
    fit.peak_high,
    fit.single_worker,
    fit.single_worker_low,
    fit.single_worker_high,
    fit.warnings
   FROM (((public.fit
     JOIN public.series ON (((series.id)::text = (fit.series_id)::text)))
     JOIN public.service ON ((service.id = series.service_id)))
     JOIN public.version ON ((version.id = fit.version_id)));
CREATE TABLE public.mark (
    id integer NOT NULL,
    action character varying NOT NULL,
    series_id character varying NOT NULL,
    version_id integer NOT NULL,
    sweep_id integer,
    reason character varying NOT NULL,
    marked_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.mark_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.mark_id_seq OWNED BY public.mark.id;
CREATE SEQUENCE public.service_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.service_id_seq OWNED BY public.service.id;
CREATE TABLE public.sweep (
    id integer NOT NULL,
    uid character varying NOT NULL,
    series_id character varying NOT NULL,
    version_id integer NOT NULL,
    status character varying NOT NULL,
    started_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    error character varying,
    excluded character varying,
    experiment json,
    rounds json,
    hardware json,
    libraries json,
    startup_seconds double precision
);
CREATE SEQUENCE public.sweep_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.sweep_id_seq OWNED BY public.sweep.id;
CREATE TABLE public.task (
    trial_id integer NOT NULL,
    number integer NOT NULL,
    key character varying NOT NULL,
    group_number integer NOT NULL,
    worker integer NOT NULL,
    thread integer NOT NULL,
    submitted double precision NOT NULL,
    start double precision NOT NULL,
    stop double precision NOT NULL,
    transfer_start double precision,
    transfer_stop double precision,
    transfer_seconds double precision NOT NULL,
    spill_read_seconds double precision NOT NULL,
    spill_write_seconds double precision NOT NULL,
    cpu_seconds double precision,
    lock_seconds double precision,
    gc_seconds double precision,
    output_bytes bigint NOT NULL,
    failed boolean NOT NULL,
    dependencies bytea NOT NULL
);
CREATE TABLE public.task_group (
    trial_id integer NOT NULL,
    number integer NOT NULL,
    name character varying NOT NULL,
    tasks bigint NOT NULL,
    compute_seconds double precision NOT NULL,
    longest_seconds double precision NOT NULL,
    transfer_seconds double precision NOT NULL,
    spill_seconds double precision NOT NULL,
    output_bytes bigint NOT NULL
);
CREATE TABLE public.trial (
    id integer NOT NULL,
    sweep_id integer NOT NULL,
    kind character varying NOT NULL,
    status character varying NOT NULL,
    round integer NOT NULL,
    "position" integer NOT NULL,
    attempt integer NOT NULL,
    workers double precision NOT NULL,
    value double precision,
    uid character varying,
    started_at timestamp with time zone,
    wall_seconds double precision,
    error character varying,
    result json,
    tasks_kept boolean NOT NULL,
    hosts json,
    workers_used integer,
    tasks bigint,
    unfinished_tasks integer,
    peak_memory_bytes bigint,
    host_cpu_share double precision,
    cpu_wait_share double precision,
    scheduler_cpu_seconds double precision,
    driver_cpu_seconds double precision,
    build_seconds double precision,
    submit_seconds double precision,
    first_task_seconds double precision,
    gather_seconds double precision,
    fetches integer,
    first_fetch_seconds double precision,
    last_fetch_seconds double precision
);
CREATE VIEW public.task_groups AS
 SELECT service.name AS service,
    series.experiment,
    version.label AS version,
    version."position" AS version_order,
    version.candidate,
    series.id AS series,
    series.environment,
    series.mode,
    series.size,
    sweep.id AS sweep,
    trial.id AS trial,
    trial.kind,
    trial.status,
    trial.workers,
    task_group.name AS task_group,
    task_group.tasks,
    task_group.compute_seconds,
    task_group.longest_seconds,
    task_group.transfer_seconds,
    task_group.spill_seconds,
    task_group.output_bytes
   FROM (((((public.task_group
     JOIN public.trial ON ((trial.id = task_group.trial_id)))
     JOIN public.sweep ON ((sweep.id = trial.sweep_id)))
     JOIN public.series ON (((series.id)::text = (sweep.series_id)::text)))
     JOIN public.service ON ((service.id = series.service_id)))
     JOIN public.version ON ((version.id = sweep.version_id)));
CREATE VIEW public.tasks AS
 SELECT task.trial_id AS trial,
    task.number AS task,
    task.key,
    task_group.name AS task_group,
    task.worker,
    task.thread,
    task.start,
    task.stop,
    (task.stop - task.start) AS compute_seconds,
    task.transfer_seconds,
    (task.spill_read_seconds + task.spill_write_seconds) AS spill_seconds,
    task.cpu_seconds,
    task.lock_seconds,
    task.output_bytes,
    task.failed,
    task.dependencies
   FROM (public.task
     JOIN public.task_group ON (((task_group.trial_id = task.trial_id) AND (task_group.number = task.group_number))));
CREATE SEQUENCE public.trial_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.trial_id_seq OWNED BY public.trial.id;
CREATE VIEW public.trials AS
 SELECT service.name AS service,
    series.experiment,
    version.label AS version,
    version."position" AS version_order,
    version.candidate,
    series.id AS series,
    series.environment,
    series.mode,
    series.size,
    sweep.id AS sweep,
    sweep.status AS sweep_status,
    sweep.excluded,
    sweep.startup_seconds,
    sweep.hardware,
    sweep.libraries,
    trial.id AS trial,
    trial.kind,
    trial.status,
    trial.round,
    trial."position",
    trial.attempt,
    trial.workers,
    series.metric,
    series.unit,
    trial.value,
    trial.wall_seconds,
    COALESCE(trial.started_at, sweep.started_at) AS started_at,
    trial.error,
    trial.hosts,
    trial.workers_used,
    trial.tasks,
    trial.tasks_kept,
    trial.peak_memory_bytes,
    trial.host_cpu_share,
    trial.cpu_wait_share,
    trial.scheduler_cpu_seconds,
    (trial.scheduler_cpu_seconds / (NULLIF(trial.tasks, 0))::double precision) AS scheduler_seconds_per_task,
    trial.driver_cpu_seconds,
    trial.build_seconds,
    trial.submit_seconds,
    trial.first_task_seconds,
    trial.gather_seconds
   FROM ((((public.trial
     JOIN public.sweep ON ((sweep.id = trial.sweep_id)))
     JOIN public.series ON (((series.id)::text = (sweep.series_id)::text)))
     JOIN public.service ON ((service.id = series.service_id)))
     JOIN public.version ON ((version.id = sweep.version_id)));
CREATE SEQUENCE public.version_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.version_id_seq OWNED BY public.version.id;
ALTER TABLE ONLY public.mark ALTER COLUMN id SET DEFAULT nextval('public.mark_id_seq'::regclass);
ALTER TABLE ONLY public.service ALTER COLUMN id SET DEFAULT nextval('public.service_id_seq'::regclass);
ALTER TABLE ONLY public.sweep ALTER COLUMN id SET DEFAULT nextval('public.sweep_id_seq'::regclass);
ALTER TABLE ONLY public.trial ALTER COLUMN id SET DEFAULT nextval('public.trial_id_seq'::regclass);
ALTER TABLE ONLY public.version ALTER COLUMN id SET DEFAULT nextval('public.version_id_seq'::regclass);
COPY public.alembic_version (version_num) FROM stdin;
scalewatch_0001
\.
COPY public.fit (series_id, version_id, method, measured_at, trials, min_workers, max_workers, law, warnings, amdahl_alpha, amdahl_alpha_low, amdahl_alpha_high, ceiling, ceiling_low, ceiling_high, usl_alpha, usl_alpha_low, usl_alpha_high, usl_beta, usl_beta_low, usl_beta_high, peak, peak_low, peak_high, single_worker, single_worker_low, single_worker_high, record) FROM stdin;
68784686e17f	2	1	2026-12-25 19:14:30.098517+00	12	1	8	usl		0.049268713840479574	0.048080307546698536	0.05046329960742955	20.296856200422912	19.81638156401436	20.798535846068347	0.04886813668313746	0.04518729765024756	0.05053374043704139	5.986150386249993e-05	0	0.0005762860936008308	126.05107502701578	40.71003051850782	\N	100.28711466587468	100.06740614974471	100.5073055751626	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.17294146759635,100.45370406767017,100.18245244038002],"outliers":[],"typical":{"value":100.26943364781853,"low":100.02814344734927,"high":100.51130589408845},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[52.71611837567378,52.61730418056063,52.577266582978154],"outliers":[],"typical":{"value":52.636824924425476,"low":52.4506319998952,"high":52.823678809631026},"speedup":{"value":1.9049293682090942,"low":1.8967840813709336,"high":1.9131096330388604},"efficiency":{"value":0.9524646841045471,"low":0.9483920406854668,"high":0.9565548165194302},"karp_flatt":{"value":0.04990769389013394,"low":0.04541839393862612,"high":0.05441627206954691}},{"workers":4,"values":[28.797539590995854,28.672916494312677,28.75408598751458],"outliers":[],"typical":{"value":28.741536872853928,"low":28.591915769720302,"high":28.891940941168453},"speedup":{"value":3.4886594301267837,"low":3.4686620735864007,"high":3.5087720744236908},"efficiency":{"value":0.8721648575316959,"low":0.8671655183966002,"high":0.8771930186059227},"karp_flatt":{"value":0.048857407849126476,"low":0.04666665100658163,"high":0.05106079473309485}},{"workers":8,"values":[16.765403549846937,16.924103142308066,16.921192013916464],"outliers":[],"typical":{"value":16.871329401030565,"low":16.741055222625146,"high":17.002617336414467},"speedup":{"value":5.943185107967467,"low":5.895137213422681,"high":5.991624613442856},"efficiency":{"value":0.7428981384959333,"low":0.7368921516778352,"high":0.748953076680357},"karp_flatt":{"value":0.049439937259884346,"low":0.04788530457406294,"high":0.05100724086830514}}],"amdahl":{"alpha":{"value":0.049268713840479574,"low":0.048080307546698536,"high":0.05046329960742955},"ceiling":{"value":20.296856200422912,"low":19.81638156401436,"high":20.798535846068347},"single_worker":{"value":100.27725937990913,"low":100.08717038380335,"high":100.46770939957368},"band":{"log_t1":4.607938943238819,"spread":[3.6002524670193925e-6,-1.2022980778644232e-6,0.0,-1.2022980778644232e-6,1.4199681420985517e-6,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.04886813668313746,"low":0.04518729765024756,"high":0.05053374043704139},"beta":{"value":0.00005986150386249993,"low":0.0,"high":0.0005762860936008308},"peak":{"value":126.05107502701578,"low":40.71003051850782,"high":null},"single_worker":{"value":100.28711466587468,"low":100.06740614974471,"high":100.5073055751626},"band":{"log_t1":4.608037218777737,"spread":[4.810119088472444e-6,-4.293200836177495e-6,4.3742468142496204e-7,-4.293200836177495e-6,0.000013548575986045888,-1.784032151575115e-6,4.3742468142496204e-7,-1.784032151575115e-6,2.666943568864034e-7]}},"forecasts":[],"warnings":[]}
68784686e17f	3	1	2026-12-25 19:14:30.098517+00	12	1	8	usl		0.14816074158491413	0.14476162425869565	0.15159655954453677	6.749426260308493	6.596455770529642	6.907908122203397	0.14779567362316362	0.13769682051501606	0.15183658039470976	5.158452772647446e-05	0	0.0013860291741598606	128.53225824342024	24.93540972003367	\N	100.32765281636186	99.68278113983465	100.97669632150816	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.09457138145362,100.90391454613416,100.14070423054527],"outliers":[],"typical":{"value":100.37474618497266,"low":99.65209528472701,"high":101.10263756031455},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[57.349906061953824,57.82989041187007,57.34099618598961],"outliers":[],"typical":{"value":57.503752477325214,"low":57.00374741872964,"high":58.00814330124223},"speedup":{"value":1.7455338453703917,"low":1.7258602846782694,"high":1.765431670444598},"efficiency":{"value":0.8727669226851958,"low":0.8629301423391347,"high":0.882715835222299},"karp_flatt":{"value":0.14578127791937034,"low":0.13286740771809624,"high":0.15884235691351756}},{"workers":4,"values":[36.17520949242554,36.19106507074989,36.42761783041952],"outliers":[],"typical":{"value":36.26386368868165,"low":35.88487303338529,"high":36.64685697530036},"speedup":{"value":2.767899941569125,"low":2.732831039202031,"high":2.8034188636760398},"efficiency":{"value":0.6919749853922813,"low":0.6832077598005077,"high":0.7008547159190099},"karp_flatt":{"value":0.14837964816175112,"low":0.14227641254137802,"high":0.154561203213887}},{"workers":8,"values":[25.31408855295978,25.72433601215894,25.585240819132792],"outliers":[],"typical":{"value":25.54211377194078,"low":25.21755554251803,"high":25.870849172465956},"speedup":{"value":3.9297744533280983,"low":3.87247446070765,"high":3.987922298965427},"efficiency":{"value":0.4912218066660123,"low":0.4840593075884562,"high":0.49849028737067835},"karp_flatt":{"value":0.14796289183702774,"low":0.14372244851394037,"high":0.15226607989183272}}],"amdahl":{"alpha":{"value":0.14816074158491413,"low":0.14476162425869565,"high":0.15159655954453677},"ceiling":{"value":6.749426260308493,"low":6.596455770529642,"high":6.907908122203397},"single_worker":{"value":100.317125519767,"low":99.77051006779872,"high":100.86673572892482},"band":{"log_t1":4.608336423361732,"spread":[0.00002985282646287136,-0.000012620155097448588,0.0,-0.000012620155097448588,0.000011682490914796958,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"beta":{"value":0.00005158452772647446,"low":0.0,"high":0.0013860291741598606},"peak":{"value":128.53225824342024,"low":24.93540972003367,"high":null},"single_worker":{"value":100.32765281636186,"low":99.68278113983465,"high":100.97669632150816},"band":{"log_t1":4.608441358029774,"spread":[0.0000415818973726419,-0.00004023299879866446,3.6436463427932056e-6,-0.00004023299879866446,0.000103049443823697,-0.000012670688570278689,3.6436463427932056e-6,-0.000012670688570278689,1.7902172981696373e-6]}},"forecasts":[],"warnings":[]}
e22cca2759e0	4	1	2026-12-25 19:14:35.96265+00	4	1	2	amdahl	few-points,few-repeats	0.30624490813540556	0.0495291651011775	0.6258410695542739	3.265360413952914	1.5978497555492857	20.190124302665183	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.12150334837627762	0.10702564084414418	0.13793950262952184	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.12036172399893985,0.12265580099847284],"outliers":[],"typical":{"value":0.12150334837627762,"low":0.10614960894415827,"high":0.1390778902860908},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.07997672399869771,0.07874121500208275],"outliers":[],"typical":{"value":0.07935656506895751,"low":0.06600160380510735,"high":0.0954138090059014},"speedup":{"value":1.5311064468414972,"low":1.2301424358826396,"high":1.9057036674598948},"efficiency":{"value":0.7655532234207486,"low":0.6150712179413198,"high":0.9528518337299474},"karp_flatt":{"value":0.3062449081354064,"low":0.04948110986520393,"high":0.6258279867932366}}],"amdahl":{"alpha":{"value":0.30624490813540556,"low":0.0495291651011775,"high":0.6258410695542739},"ceiling":{"value":3.265360413952914,"low":1.5978497555492857,"high":20.190124302665183},"single_worker":{"value":0.12150334837627762,"low":0.10702564084414418,"high":0.13793950262952184},"band":{"log_t1":-2.107813457928776,"spread":[0.016096854867698594,-0.021026434707925902,0.0,-0.021026434707925902,0.08173060249864911,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}]}
\.
COPY public.mark (id, action, series_id, version_id, sweep_id, reason, marked_at) FROM stdin;
1	exclude	68784686e17f	1	1	a noisy host	2026-12-25 19:14:31.602312+00
2	accept	68784686e17f	3	\N	planned	2026-12-25 19:14:33.214296+00
\.
COPY public.series (id, service_id, experiment, environment, mode, size, params, revision, metric, unit) FROM stdin;
68784686e17f	1	imported	imported	strong	\N	{}	1	time	s
e22cca2759e0	2	job	AMD EPYC, 2 cores, 1 thread per worker, local	strong	4	{"seconds_per_item": 0.02}	1	time	s
\.
COPY public.service (id, name, owner) FROM stdin;
1	simulated é	\N
2	traced	\N
\.
COPY public.sweep (id, uid, series_id, version_id, status, started_at, finished_at, error, excluded, experiment, rounds, hardware, libraries, startup_seconds) FROM stdin;
2	0d85fcaefc354221a842c6e4af7ed9bd	68784686e17f	2	complete	2026-12-25 19:14:30.098517+00	\N	\N	\N	\N	\N	\N	\N	\N
3	07064908eed24adc807fcf9a449d2a25	68784686e17f	3	complete	2026-12-25 19:14:30.098517+00	\N	\N	\N	\N	\N	\N	\N	\N
1	33eec0cfc00a402db455c3f3efdc9d2d	68784686e17f	1	complete	2026-12-25 19:14:30.098517+00	\N	\N	a noisy host	\N	\N	\N	\N	\N
4	30259ca4c821467599f1edd5ab2677d2	e22cca2759e0	4	complete	2026-12-25 19:14:35.96265+00	2026-12-25 19:14:37.114776+00	\N	\N	{"service": "traced", "name": "job", "owner": null, "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.0", "command": null, "package": null}, "revision": 1, "environment": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "setup": null, "check": null, "teardown": null, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"threads": 1, "memory": null, "config": {}, "device": "cpu"}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "AMD EPYC", "cores": 2, "threads": 1, "memory_bytes": 25273536512, "worker_memory_bytes": 12636768256, "system": "Linux-7.3.0-fc-v793-x86_64-with-glibc2.36"}	{"python": "3.11.7", "alembic": "1.20.1", "altair": "6.4.0", "annotated-doc": "0.0.7", "annotated-types": "0.8.0", "anyio": "4.16.0", "apprise": "2.4.0", "ast_serialize": "0.13.1", "attrs": "26.1.0", "build": "1.6.1", "certifi": "2026.10.19.post1", "charset-normalizer": "3.5.3", "click": "8.5.1", "cloudpickle": "3.1.3", "cronsim": "2.9", "dask": "2026.11.0", "dask-jobqueue": "0.9.0", "distributed": "2026.11.0", "et_xmlfile": "2.0.0", "execnet": "2.1.2", "fsspec": "2026.9.0", "greenlet": "3.5.6", "grimp": "3.21", "h11": "0.16.0", "hatchling": "1.33.0", "hypothesis": "6.177.3", "idna": "3.22", "import-linter": "2.18", "importlib_metadata": "10.2.0", "iniconfig": "2.3.1", "itsdangerous": "2.2.0", "jinja2": "3.1.6", "jsonschema": "4.26.0", "jsonschema-specifications": "2025.9.1", "lazy-importer": "0.1.0", "librt": "0.17.0", "locket": "1.0.0", "mako": "1.4.3", "markdown": "3.11.4", "markdown-it-py": "4.4.0", "markupsafe": "3.0.4", "mdurl": "0.1.2", "msgpack": "1.2.4", "mypy": "2.5.0", "mypy_extensions": "1.2.0", "narwhals": "2.31.0", "numpy": "2.4.6", "numpy-typing-compat": "20251206.2.4", "oauthlib": "4.0.1", "openpyxl": "3.1.5", "optype": "0.17.1", "packaging": "26.4", "pandas": "3.1.2", "pandas-stubs": "3.1.2.261202", "partd": "1.4.2", "pathspec": "1.1.1", "pillow": "13.0.0", "pip": "26.3.1", "playwright": "1.66.1", "pluggy": "1.7.0", "protobuf": "7.37.1", "psutil": "7.2.2", "psycopg": "3.3.11", "psycopg-binary": "3.3.11", "pyarrow": "26.0.1", "pydantic": "2.14.4", "pydantic_core": "2.50.5", "pydeck": "0.9.4", "pygments": "2.21.1", "pyproject_hooks": "1.3.3", "pytest": "9.2.0", "pytest-xdist": "3.9.0", "python-dateutil": "4.0.0", "python-multipart": "0.0.37", "pyyaml": "6.0.5", "referencing": "0.37.0", "requests": "2.34.2", "requests-oauthlib": "2.0.0", "rich": "15.0.0", "rpds-py": "2026.9.1", "ruff": "0.17.8", "scalewatch": "0.1.0", "scipy": "1.17.1", "scipy-stubs": "1.17.1.5", "setuptools": "65.5.0", "shellingham": "1.5.4", "sortedcontainers": "2.4.0", "sqlalchemy": "2.1.10", "sqlmodel": "0.0.51", "starlette": "1.11.2", "streamlit": "1.69.0", "tblib": "3.2.2", "threadpoolctl": "3.8.0", "tomlkit": "0.15.3", "toolz": "1.2.0", "tornado": "6.6.2", "trove-classifiers": "2026.9.21.13", "typer": "0.29.5", "types-openpyxl": "3.1.5.20261216", "types-psutil": "7.2.2.20261217", "typing-inspection": "0.4.5", "typing_extensions": "4.16.0", "tzdata": "2026.6", "urllib3": "2.8.1", "uvicorn": "0.58.0", "vl-convert-python": "1.9.0.post1", "watchdog": "7.1.1", "websockets": "17.4", "zict": "3.0.0", "zipp": "4.1.2"}	0.8025972640025429
\.
COPY public.task (trial_id, number, key, group_number, worker, thread, submitted, start, stop, transfer_start, transfer_stop, transfer_seconds, spill_read_seconds, spill_write_seconds, cpu_seconds, lock_seconds, gc_seconds, output_bytes, failed, dependencies) FROM stdin;
37	0	process-d5f85f4d-cf5e-4714-964e-741badda0564	0	0	0	0.005141019821166992	0.007764339447021484	0.02802443504333496	\N	\N	0	0	0	0.000233016	0	0	28	f	\\x
37	1	process-8fa0773e-1102-4a85-b976-6a23bc2ca696	0	1	0	0.005141019821166992	0.007798671722412109	0.028023958206176758	\N	\N	0	0	0	0.000207779	0	0	28	f	\\x
37	2	process-45bb6a17-13de-4a76-bd00-8595a8730dda	0	1	0	0.005141019821166992	0.029206037521362305	0.04947805404663086	\N	\N	0	0	0	0.0002378529999999999	0	0	28	f	\\x
37	3	process-33129bd3-35cc-4356-b080-9d29f40c8561	0	0	0	0.005141019821166992	0.029677867889404297	0.04989004135131836	\N	\N	0	0	0	0.00017619100000000002	0	0	28	f	\\x
37	4	merge-adffc063-1c91-4b05-ae51-9b417b5d5d9b	1	0	0	0.005141019821166992	0.05518484115600586	0.07541990280151367	0.05262136459350586	0.054514408111572266	0.0018930435180664062	0	0	0.00021903600000000014	0	0	28	f	\\x02000000030000000100000000000000
38	0	process-71bab54c-00d5-42ff-bdb1-5487f2545f1f	0	0	0	0.005703926086425781	0.008235692977905273	0.028498172760009766	\N	\N	0	0	0	0.00019913500000000002	0	0	28	f	\\x
38	1	process-b089dddd-2335-4e78-8183-ed7358f34759	0	1	0	0.005703926086425781	0.007941484451293945	0.028263568878173828	\N	\N	0	0	0	0.00027149300000000004	0	0	28	f	\\x
38	2	process-b1398659-527a-43be-afb2-8cb6c0350f14	0	0	0	0.005703926086425781	0.029337406158447266	0.04957175254821777	\N	\N	0	0	0	0.00020716799999999998	0	0	28	f	\\x
38	3	process-d5441c7d-ca04-446d-b483-d768f193133c	0	1	0	0.005703926086425781	0.029611825942993164	0.04985642433166504	\N	\N	0	0	0	0.00017666199999999996	0	0	28	f	\\x
38	4	merge-5a8f40e5-c5c8-47d1-b91e-861a74609220	1	0	0	0.005703926086425781	0.054448604583740234	0.07474970817565918	0.05256223678588867	0.05374455451965332	0.0011823177337646484	0	0	0.00024360199999999988	0	0	28	f	\\x03000000020000000000000001000000
39	0	process-25685c90-5114-45f2-a425-c4100e2a9ec0	0	0	0	0.004091024398803711	0.0058176517486572266	0.026070356369018555	\N	\N	0	0	0	0.0002173030000000003	0	0	28	f	\\x
39	1	process-e2d827a4-67f9-4b0c-aaae-a1190f281e32	0	0	0	0.004091024398803711	0.02772045135498047	0.047994375228881836	\N	\N	0	0	0	0.00022662700000000008	0	0	28	f	\\x
39	2	process-4cc600dd-45c9-4246-962b-1a8ed9e324b4	0	0	0	0.004091024398803711	0.049523353576660156	0.06978225708007812	\N	\N	0	0	0	0.00022800900000000037	0	0	28	f	\\x
39	3	process-49bde3a1-de69-45cb-841c-af49cc7dedbc	0	0	0	0.004091024398803711	0.07131314277648926	0.09154701232910156	\N	\N	0	0	0	0.00021512900000000054	0	0	28	f	\\x
39	4	merge-ded9c304-ddc5-43be-8aaf-561cf8eeec01	1	0	0	0.004091024398803711	0.09474945068359375	0.11503267288208008	\N	\N	0	0	0	0.0002127360000000007	0	0	28	f	\\x03000000020000000100000000000000
40	0	process-836a451f-bc24-4c8c-bf5a-ee1a3a0fe3d5	0	0	0	0.006258964538574219	0.008423805236816406	0.028753995895385742	\N	\N	0	0	0	0.000300687	0	0	28	f	\\x
40	1	process-e71dab21-e5ab-4f7a-a5d3-7ab0701915ce	0	0	0	0.006258964538574219	0.030567646026611328	0.05088376998901367	\N	\N	0	0	0	0.00027918400000000003	0	0	28	f	\\x
40	2	process-dbed762d-216f-4fb8-ad0b-1db5df35b95a	0	0	0	0.006258964538574219	0.05242013931274414	0.07274389266967773	\N	\N	0	0	0	0.0002727960000000005	0	0	28	f	\\x
40	3	process-64dc8af7-0ee5-496c-96af-9cc6110db5c6	0	0	0	0.006258964538574219	0.07397651672363281	0.09424209594726562	\N	\N	0	0	0	0.00023855299999999986	0	0	28	f	\\x
40	4	merge-3797219b-7b87-4963-a0e3-562bf77b20bd	1	0	0	0.006258964538574219	0.09723567962646484	0.11751079559326172	\N	\N	0	0	0	0.00023169499999999964	0	0	28	f	\\x03000000020000000100000000000000
41	0	process-214d7444-e2c6-4077-adb0-e059d6e07c5b	0	0	0	0.0046389102935791016	0.006593942642211914	0.02682638168334961	\N	\N	0	0	0	0.00020213000000000002	0	0	28	f	\\x
41	1	process-b94328a4-5daa-4451-bca9-2972affc1d81	0	1	0	0.0046389102935791016	0.006644487380981445	0.026874303817749023	\N	\N	0	0	0	0.00020220999999999998	0	0	28	f	\\x
41	2	process-6909b889-ea52-47c5-9f43-a1213a492b1e	0	0	0	0.0046389102935791016	0.027920007705688477	0.048125505447387695	\N	\N	0	0	0	0.00016568700000000117	0	0	28	f	\\x
41	3	process-80884cf4-9b43-475f-816f-f255e4bdcf10	0	1	0	0.0046389102935791016	0.027878761291503906	0.04813241958618164	\N	\N	0	0	0	0.000203052	0	0	28	f	\\x
41	4	merge-bfc27a8a-42e6-448a-be35-381a402a1a40	1	0	0	0.0046389102935791016	0.05323362350463867	0.07359838485717773	0.05097603797912598	0.05235123634338379	0.0013751983642578125	0	0	0.00032258899999999986	0	0.00015268599963746965	28	f	\\x03000000020000000100000000000000
\.
COPY public.task_group (trial_id, number, name, tasks, compute_seconds, longest_seconds, transfer_seconds, spill_seconds, output_bytes) FROM stdin;
37	0	process	4	0.08096957206726074	0.020272016525268555	0	0	112
37	1	merge	1	0.020235061645507812	0.020235061645507812	0.0018930435180664062	0	28
38	0	process	4	0.08106350898742676	0.020322084426879883	0	0	112
38	1	merge	1	0.020301103591918945	0.020301103591918945	0.0011823177337646484	0	28
39	0	process	4	0.08101940155029297	0.020273923873901367	0	0	112
39	1	merge	1	0.020283222198486328	0.020283222198486328	0	0	28
40	0	process	4	0.08123564720153809	0.020330190658569336	0	0	112
40	1	merge	1	0.020275115966796875	0.020275115966796875	0	0	28
41	0	process	4	0.08092141151428223	0.020253658294677734	0	0	112
41	1	merge	1	0.020364761352539062	0.020364761352539062	0.0013751983642578125	0	28
\.
COPY public.trial (id, sweep_id, kind, status, round, "position", attempt, workers, value, uid, started_at, wall_seconds, error, result, tasks_kept, hosts, workers_used, tasks, unfinished_tasks, peak_memory_bytes, host_cpu_share, cpu_wait_share, scheduler_cpu_seconds, driver_cpu_seconds, build_seconds, submit_seconds, first_task_seconds, gather_seconds, fetches, first_fetch_seconds, last_fetch_seconds) FROM stdin;
1	1	timed	ok	0	0	1	1	100.06288487479871	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
2	1	timed	ok	0	0	1	2	52.46533392353964	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
3	1	timed	ok	0	0	1	4	28.842208307935252	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
4	1	timed	ok	0	0	1	8	16.883853268954205	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
5	1	timed	ok	0	0	1	1	99.73252367050986	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
6	1	timed	ok	0	0	1	2	52.59500455898151	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
7	1	timed	ok	0	0	1	4	28.93806242379326	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
8	1	timed	ok	0	0	1	8	16.955099458264705	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
9	1	timed	ok	0	0	1	1	99.64875071075377	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
10	1	timed	ok	0	0	1	2	52.168875498623024	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
11	1	timed	ok	0	0	1	4	28.660543757886554	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
12	1	timed	ok	0	0	1	8	16.878487239779016	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
13	2	timed	ok	0	0	1	1	100.17294146759635	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
14	2	timed	ok	0	0	1	2	52.71611837567378	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
15	2	timed	ok	0	0	1	4	28.797539590995854	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
16	2	timed	ok	0	0	1	8	16.765403549846937	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
17	2	timed	ok	0	0	1	1	100.45370406767017	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
18	2	timed	ok	0	0	1	2	52.61730418056063	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
19	2	timed	ok	0	0	1	4	28.672916494312677	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
20	2	timed	ok	0	0	1	8	16.924103142308066	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
21	2	timed	ok	0	0	1	1	100.18245244038002	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
22	2	timed	ok	0	0	1	2	52.577266582978154	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
23	2	timed	ok	0	0	1	4	28.75408598751458	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
24	2	timed	ok	0	0	1	8	16.921192013916464	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
25	3	timed	ok	0	0	1	1	100.09457138145362	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
26	3	timed	ok	0	0	1	2	57.349906061953824	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
27	3	timed	ok	0	0	1	4	36.17520949242554	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
28	3	timed	ok	0	0	1	8	25.31408855295978	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
29	3	timed	ok	0	0	1	1	100.90391454613416	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
30	3	timed	ok	0	0	1	2	57.82989041187007	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
31	3	timed	ok	0	0	1	4	36.19106507074989	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
32	3	timed	ok	0	0	1	8	25.72433601215894	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
33	3	timed	ok	0	0	1	1	100.14070423054527	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
34	3	timed	ok	0	0	1	2	57.34099618598961	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
35	3	timed	ok	0	0	1	4	36.42761783041952	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
36	3	timed	ok	0	0	1	8	25.585240819132792	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
37	4	warm-up	ok	0	1	1	2	0.08146046899855719	27b745329cf34138	2026-12-25 19:14:35.992119+00	0.08146046899855719	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["host"]	2	5	0	62251008	0.27777777780248014	0.025520398979372166	0.009943743000000005	0.004929862000000007	0.001592874526977539	0.003548145294189453	0.007764339447021484	0.006040566197043518	1	0.00255584716796875	0.00255584716796875
38	4	timed	ok	1	1	1	2	0.07997672399869771	bb0c50baf3814543	2026-12-25 19:14:36.199357+00	0.07997672399869771	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["host"]	2	5	0	62713856	0.23529411763321184	0.018107335026570116	0.009647031000000084	0.005495915000000018	0.002064228057861328	0.003639698028564453	0.007941484451293945	0.005227015823038528	1	0.0032219886779785156	0.0032219886779785156
39	4	timed	ok	1	2	1	1	0.12036172399893985	cd93030c8fae41a0	2026-12-25 19:14:36.39089+00	0.12036172399893985	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["host"]	1	5	0	62722048	0.1538461538246273	0.001343108330186316	0.011271568000000065	0.004231823000000023	0.0012593269348144531	0.002831697463989258	0.0058176517486572266	0.005329051116859773	1	0.0020270347595214844	0.0020270347595214844
40	4	timed	ok	2	1	1	1	0.12265580099847284	ed3814c98576467c	2026-12-25 19:14:36.638559+00	0.12265580099847284	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["host"]	1	5	0	62726144	0.18518518519316973	0.01830287113903908	0.013511638999999964	0.005387322000000028	0.0018496513366699219	0.004409313201904297	0.008423805236816406	0.005145005405211123	1	0.0031032562255859375	0.0031032562255859375
41	4	timed	ok	2	2	1	2	0.07874121500208275	4dc6e49c38174035	2026-12-25 19:14:36.904288+00	0.07874121500208275	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["host"]	2	5	0	62730240	0.2222222221952742	0.0248350227293622	0.008774146000000038	0.004631849000000021	0.0016217231750488281	0.0030171871185302734	0.006593942642211914	0.0051428301449050196	1	0.0025229454040527344	0.0025229454040527344
\.
COPY public.version (id, service_id, label, released_at, candidate, appearance, "position") FROM stdin;
1	1	1.0	\N	f	1	1
2	1	1.1	\N	f	2	2
3	1	1.2	\N	f	3	3
4	2	1.0	\N	f	1	1
\.
SELECT pg_catalog.setval('public.mark_id_seq', 2, true);
SELECT pg_catalog.setval('public.service_id_seq', 2, true);
SELECT pg_catalog.setval('public.sweep_id_seq', 4, true);
SELECT pg_catalog.setval('public.trial_id_seq', 41, true);
SELECT pg_catalog.setval('public.version_id_seq', 4, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.fit
    ADD CONSTRAINT pk_fit PRIMARY KEY (series_id, version_id);
ALTER TABLE ONLY public.mark
    ADD CONSTRAINT pk_mark PRIMARY KEY (id);
ALTER TABLE ONLY public.series
    ADD CONSTRAINT pk_series PRIMARY KEY (id);
ALTER TABLE ONLY public.service
    ADD CONSTRAINT pk_service PRIMARY KEY (id);
ALTER TABLE ONLY public.sweep
    ADD CONSTRAINT pk_sweep PRIMARY KEY (id);
ALTER TABLE ONLY public.task
    ADD CONSTRAINT pk_task PRIMARY KEY (trial_id, number);
ALTER TABLE ONLY public.task_group
    ADD CONSTRAINT pk_task_group PRIMARY KEY (trial_id, number);
ALTER TABLE ONLY public.trial
    ADD CONSTRAINT pk_trial PRIMARY KEY (id);
ALTER TABLE ONLY public.version
    ADD CONSTRAINT pk_version PRIMARY KEY (id);
ALTER TABLE ONLY public.service
    ADD CONSTRAINT uq_service_name UNIQUE (name);
ALTER TABLE ONLY public.sweep
    ADD CONSTRAINT uq_sweep_uid UNIQUE (uid);
ALTER TABLE ONLY public.version
    ADD CONSTRAINT uq_version_service_id_label UNIQUE (service_id, label);
CREATE INDEX ix_mark_series_id ON public.mark USING btree (series_id);
CREATE INDEX ix_series_service_id ON public.series USING btree (service_id);
CREATE INDEX ix_sweep_series_id_version_id ON public.sweep USING btree (series_id, version_id);
CREATE INDEX ix_trial_sweep_id ON public.trial USING btree (sweep_id);
ALTER TABLE ONLY public.fit
    ADD CONSTRAINT fk_fit_series_id FOREIGN KEY (series_id) REFERENCES public.series(id);
ALTER TABLE ONLY public.fit
    ADD CONSTRAINT fk_fit_version_id FOREIGN KEY (version_id) REFERENCES public.version(id);
ALTER TABLE ONLY public.mark
    ADD CONSTRAINT fk_mark_series_id FOREIGN KEY (series_id) REFERENCES public.series(id);
ALTER TABLE ONLY public.mark
    ADD CONSTRAINT fk_mark_sweep_id FOREIGN KEY (sweep_id) REFERENCES public.sweep(id);
ALTER TABLE ONLY public.mark
    ADD CONSTRAINT fk_mark_version_id FOREIGN KEY (version_id) REFERENCES public.version(id);
ALTER TABLE ONLY public.series
    ADD CONSTRAINT fk_series_service_id FOREIGN KEY (service_id) REFERENCES public.service(id);
ALTER TABLE ONLY public.sweep
    ADD CONSTRAINT fk_sweep_series_id FOREIGN KEY (series_id) REFERENCES public.series(id);
ALTER TABLE ONLY public.sweep
    ADD CONSTRAINT fk_sweep_version_id FOREIGN KEY (version_id) REFERENCES public.version(id);
ALTER TABLE ONLY public.task_group
    ADD CONSTRAINT fk_task_group_trial_id FOREIGN KEY (trial_id) REFERENCES public.trial(id);
ALTER TABLE ONLY public.task
    ADD CONSTRAINT fk_task_trial_id FOREIGN KEY (trial_id) REFERENCES public.trial(id);
ALTER TABLE ONLY public.trial
    ADD CONSTRAINT fk_trial_sweep_id FOREIGN KEY (sweep_id) REFERENCES public.sweep(id);
ALTER TABLE ONLY public.version
    ADD CONSTRAINT fk_version_service_id FOREIGN KEY (service_id) REFERENCES public.service(id);
