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
CREATE TABLE public.drift (
    service_id integer NOT NULL,
    method character varying NOT NULL,
    briefs character varying NOT NULL,
    record character varying NOT NULL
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
CREATE TABLE public.lease (
    id character varying NOT NULL,
    resource character varying NOT NULL,
    system character varying NOT NULL,
    pid integer NOT NULL,
    born double precision NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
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
CREATE TABLE public.offload (
    id integer NOT NULL,
    service character varying NOT NULL,
    experiment character varying NOT NULL,
    version character varying NOT NULL,
    record character varying NOT NULL
);
CREATE SEQUENCE public.offload_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.offload_id_seq OWNED BY public.offload.id;
CREATE TABLE public.roofline (
    id integer NOT NULL,
    environment character varying NOT NULL,
    service character varying,
    experiment character varying,
    record character varying NOT NULL
);
CREATE SEQUENCE public.roofline_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.roofline_id_seq OWNED BY public.roofline.id;
CREATE TABLE public.schedule_alert (
    id integer NOT NULL,
    subject character varying NOT NULL,
    route character varying NOT NULL,
    service character varying,
    experiment character varying,
    title character varying NOT NULL,
    body character varying NOT NULL,
    raised_at timestamp with time zone NOT NULL,
    next_at timestamp with time zone NOT NULL,
    attempts integer NOT NULL,
    sent_at timestamp with time zone
);
CREATE SEQUENCE public.schedule_alert_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.schedule_alert_id_seq OWNED BY public.schedule_alert.id;
CREATE TABLE public.schedule_entry (
    key character varying NOT NULL,
    folder character varying NOT NULL,
    file character varying NOT NULL,
    service character varying,
    experiment character varying,
    cron character varying,
    timezone character varying NOT NULL,
    grace double precision NOT NULL,
    fault character varying,
    listed_at timestamp with time zone NOT NULL
);
CREATE TABLE public.schedule_slot (
    id integer NOT NULL,
    service character varying NOT NULL,
    experiment character varying NOT NULL,
    due_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone NOT NULL,
    status character varying NOT NULL,
    error character varying,
    lease character varying NOT NULL
);
CREATE SEQUENCE public.schedule_slot_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.schedule_slot_id_seq OWNED BY public.schedule_slot.id;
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
    startup_seconds double precision,
    code character varying,
    stop character varying,
    lease character varying,
    slot integer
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
    last_fetch_seconds double precision,
    foreign_cpu_share double precision,
    device_copy_seconds double precision,
    held_seconds double precision,
    worker_seconds double precision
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
CREATE TABLE public.trace_summary (
    series_id character varying NOT NULL,
    version character varying NOT NULL,
    record character varying NOT NULL
);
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
    trial.gather_seconds,
    trial.worker_seconds,
    trial.foreign_cpu_share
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
ALTER TABLE ONLY public.offload ALTER COLUMN id SET DEFAULT nextval('public.offload_id_seq'::regclass);
ALTER TABLE ONLY public.roofline ALTER COLUMN id SET DEFAULT nextval('public.roofline_id_seq'::regclass);
ALTER TABLE ONLY public.schedule_alert ALTER COLUMN id SET DEFAULT nextval('public.schedule_alert_id_seq'::regclass);
ALTER TABLE ONLY public.schedule_slot ALTER COLUMN id SET DEFAULT nextval('public.schedule_slot_id_seq'::regclass);
ALTER TABLE ONLY public.service ALTER COLUMN id SET DEFAULT nextval('public.service_id_seq'::regclass);
ALTER TABLE ONLY public.sweep ALTER COLUMN id SET DEFAULT nextval('public.sweep_id_seq'::regclass);
ALTER TABLE ONLY public.trial ALTER COLUMN id SET DEFAULT nextval('public.trial_id_seq'::regclass);
ALTER TABLE ONLY public.version ALTER COLUMN id SET DEFAULT nextval('public.version_id_seq'::regclass);
COPY public.alembic_version (version_num) FROM stdin;
scalewatch_0002
\.
COPY public.drift (service_id, method, briefs, record) FROM stdin;
1	1.1	[{"service":"simulated é","experiment":"imported","series":"68784686e17f","current":true,"status":"stable","version":"1.2","dated":"2026-12-25T19:30:51.938568Z","measured_at":"2026-12-25T19:30:51.938568Z","alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"trend":[0.04886813668313746,0.14779567362316362],"ceiling":{"value":6.749426260308493,"low":6.596455770529642,"high":6.907908122203397},"currency":null,"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.04870333329274609,"after":0.14760773778827274,"change":{"value":0.09890440449552663,"low":0.09262628764426557,"high":0.1051825213467877},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","effect":{"workers":8,"time_change":{"value":0.5146049503909913,"low":0.4819395698422599,"high":0.5472703309397231},"ceiling_before":20.532475549244197,"ceiling_after":6.774712592874984,"peak_before":109.53211898057896,"peak_after":103.68197261330226,"run_time_before":null,"run_time_after":null},"monthly_cost":null,"cause":null}],"dates":["2026-12-25T19:30:51.938568Z"],"breaks":[],"warnings":[]}]	[{"service":"simulated é","experiment":"imported","series":{"service":"simulated é","experiment":"imported","environment":"imported","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-25T19:30:51.938568Z","metric":"time","unit":"s","currency":null,"status":"stable","current":true,"versions":[{"version":"1.1","released_at":null,"measured_at":"2026-12-25T19:30:51.938568Z","sweeps":[2],"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.04886813668313746,"low":0.04518729765024756,"high":0.05053374043704139},"beta":{"value":0.00005986150386249993,"low":0.0,"high":0.0005762860936008308},"speed":{"value":100.28711466587468,"low":100.06740614974471,"high":100.5073055751626},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null}},{"version":"1.2","released_at":null,"measured_at":"2026-12-25T19:30:51.938568Z","sweeps":[3],"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"beta":{"value":0.00005158452772647446,"low":0.0,"high":0.0013854986491999887},"speed":{"value":100.32765281636186,"low":99.68278113983465,"high":100.97669632150816},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null}}],"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.04870333329274609,"after":0.14760773778827274,"change":{"value":0.09890440449552663,"low":0.09262628764426557,"high":0.1051825213467877},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","effect":{"workers":8,"time_change":{"value":0.5146049503909913,"low":0.4819395698422599,"high":0.5472703309397231},"ceiling_before":20.532475549244197,"ceiling_after":6.774712592874984,"peak_before":109.53211898057896,"peak_after":103.68197261330226,"run_time_before":null,"run_time_after":null},"monthly_cost":null,"cause":null}],"checks":[],"breaks":[],"marks":[{"action":"exclude","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.0","sweep":1,"reason":"a noisy host","marked_at":"2026-12-25T19:30:54.279662Z"},{"action":"accept","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.2","sweep":null,"reason":"planned","marked_at":"2026-12-25T19:30:55.886806Z"}],"warnings":[]}]
2	1.1	[{"service":"traced","experiment":"job","series":"e22cca2759e0","current":true,"status":"unknown","version":"1.0","dated":"2026-12-25T19:31:01.097918Z","measured_at":"2026-12-25T19:31:01.097918Z","alpha":{"value":0.423791862340558,"low":0.2119211092886131,"high":0.6727221394906988},"trend":[0.423791862340558],"ceiling":{"value":2.3596488957506283,"low":1.486497829188549,"high":4.718737096822718},"currency":null,"changes":[],"dates":[],"breaks":[],"warnings":["few-points"]}]	[{"service":"traced","experiment":"job","series":{"service":"traced","experiment":"job","environment":"AMD EPYC, 2 cores, 1 thread per worker, local","mode":"strong","size":4.0,"params":{"seconds_per_item":0.02},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-25T19:31:01.097918Z","metric":"time","unit":"s","currency":null,"status":"unknown","current":true,"versions":[{"version":"1.0","released_at":null,"measured_at":"2026-12-25T19:31:01.097918Z","sweeps":[4],"workers":[1,2],"law":"amdahl","alpha":{"value":0.423791862340558,"low":0.2119211092886131,"high":0.6727221394906988},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.1209526473272542,"low":0.09468082897701882,"high":0.15451430932255625},"scheduler_seconds_per_task":{"value":0.002065246425052156,"low":0.0014815812800063385,"high":0.0028788449569047353}}],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"few-points","message":"Following scaling takes two versions that share two counts, with enough repeats for their noise.","remedy":"Measure more, at the same counts."}]}]
\.
COPY public.fit (series_id, version_id, method, measured_at, trials, min_workers, max_workers, law, warnings, amdahl_alpha, amdahl_alpha_low, amdahl_alpha_high, ceiling, ceiling_low, ceiling_high, usl_alpha, usl_alpha_low, usl_alpha_high, usl_beta, usl_beta_low, usl_beta_high, peak, peak_low, peak_high, single_worker, single_worker_low, single_worker_high, record) FROM stdin;
68784686e17f	2	1	2026-12-25 19:30:51.938568+00	12	1	8	usl		0.049268713840479574	0.048080307546698536	0.05046329960742955	20.296856200422912	19.81638156401436	20.798535846068347	0.04886813668313746	0.04518729765024756	0.05053374043704139	5.986150386249993e-05	0	0.0005762860936008308	126.05107502701578	40.71003051850782	\N	100.28711466587468	100.06740614974471	100.5073055751626	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.17294146759635,100.45370406767017,100.18245244038002],"outliers":[],"typical":{"value":100.26943364781853,"low":100.02814344734927,"high":100.51130589408845},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[52.71611837567378,52.61730418056063,52.577266582978154],"outliers":[],"typical":{"value":52.636824924425476,"low":52.4506319998952,"high":52.823678809631026},"speedup":{"value":1.9049293682090942,"low":1.8967840813709336,"high":1.9131096330388604},"efficiency":{"value":0.9524646841045471,"low":0.9483920406854668,"high":0.9565548165194302},"karp_flatt":{"value":0.04990769389013394,"low":0.04541839393862612,"high":0.05441627206954691}},{"workers":4,"values":[28.797539590995854,28.672916494312677,28.75408598751458],"outliers":[],"typical":{"value":28.741536872853928,"low":28.591915769720302,"high":28.891940941168453},"speedup":{"value":3.4886594301267837,"low":3.4686620735864007,"high":3.5087720744236908},"efficiency":{"value":0.8721648575316959,"low":0.8671655183966002,"high":0.8771930186059227},"karp_flatt":{"value":0.048857407849126476,"low":0.04666665100658163,"high":0.05106079473309485}},{"workers":8,"values":[16.765403549846937,16.924103142308066,16.921192013916464],"outliers":[],"typical":{"value":16.871329401030565,"low":16.741055222625146,"high":17.002617336414467},"speedup":{"value":5.943185107967467,"low":5.895137213422681,"high":5.991624613442856},"efficiency":{"value":0.7428981384959333,"low":0.7368921516778352,"high":0.748953076680357},"karp_flatt":{"value":0.049439937259884346,"low":0.04788530457406294,"high":0.05100724086830514}}],"amdahl":{"alpha":{"value":0.049268713840479574,"low":0.048080307546698536,"high":0.05046329960742955},"ceiling":{"value":20.296856200422912,"low":19.81638156401436,"high":20.798535846068347},"single_worker":{"value":100.27725937990913,"low":100.08717038380335,"high":100.46770939957368},"band":{"log_t1":4.607938943238819,"spread":[3.6002524670193925e-6,-1.2022980778644232e-6,0.0,-1.2022980778644232e-6,1.4199681420985517e-6,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.04886813668313746,"low":0.04518729765024756,"high":0.05053374043704139},"beta":{"value":0.00005986150386249993,"low":0.0,"high":0.0005762860936008308},"peak":{"value":126.05107502701578,"low":40.71003051850782,"high":null},"single_worker":{"value":100.28711466587468,"low":100.06740614974471,"high":100.5073055751626},"band":{"log_t1":4.608037218777737,"spread":[4.810119088472444e-6,-4.293200836177495e-6,4.3742468142496204e-7,-4.293200836177495e-6,0.000013548575986045888,-1.784032151575115e-6,4.3742468142496204e-7,-1.784032151575115e-6,2.666943568864034e-7]}},"forecasts":[],"warnings":[]}
68784686e17f	3	1	2026-12-25 19:30:51.938568+00	12	1	8	usl		0.14816074158491413	0.14476162425869565	0.15159655954453677	6.749426260308493	6.596455770529642	6.907908122203397	0.14779567362316362	0.13769682051501606	0.15183658039470976	5.158452772647446e-05	0	0.0013860291741598606	128.53225824342024	24.93540972003367	\N	100.32765281636186	99.68278113983465	100.97669632150816	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.09457138145362,100.90391454613416,100.14070423054527],"outliers":[],"typical":{"value":100.37474618497266,"low":99.65209528472701,"high":101.10263756031455},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[57.349906061953824,57.82989041187007,57.34099618598961],"outliers":[],"typical":{"value":57.503752477325214,"low":57.00374741872964,"high":58.00814330124223},"speedup":{"value":1.7455338453703917,"low":1.7258602846782694,"high":1.765431670444598},"efficiency":{"value":0.8727669226851958,"low":0.8629301423391347,"high":0.882715835222299},"karp_flatt":{"value":0.14578127791937034,"low":0.13286740771809624,"high":0.15884235691351756}},{"workers":4,"values":[36.17520949242554,36.19106507074989,36.42761783041952],"outliers":[],"typical":{"value":36.26386368868165,"low":35.88487303338529,"high":36.64685697530036},"speedup":{"value":2.767899941569125,"low":2.732831039202031,"high":2.8034188636760398},"efficiency":{"value":0.6919749853922813,"low":0.6832077598005077,"high":0.7008547159190099},"karp_flatt":{"value":0.14837964816175112,"low":0.14227641254137802,"high":0.154561203213887}},{"workers":8,"values":[25.31408855295978,25.72433601215894,25.585240819132792],"outliers":[],"typical":{"value":25.54211377194078,"low":25.21755554251803,"high":25.870849172465956},"speedup":{"value":3.9297744533280983,"low":3.87247446070765,"high":3.987922298965427},"efficiency":{"value":0.4912218066660123,"low":0.4840593075884562,"high":0.49849028737067835},"karp_flatt":{"value":0.14796289183702774,"low":0.14372244851394037,"high":0.15226607989183272}}],"amdahl":{"alpha":{"value":0.14816074158491413,"low":0.14476162425869565,"high":0.15159655954453677},"ceiling":{"value":6.749426260308493,"low":6.596455770529642,"high":6.907908122203397},"single_worker":{"value":100.317125519767,"low":99.77051006779872,"high":100.86673572892482},"band":{"log_t1":4.608336423361732,"spread":[0.00002985282646287136,-0.000012620155097448588,0.0,-0.000012620155097448588,0.000011682490914796958,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"beta":{"value":0.00005158452772647446,"low":0.0,"high":0.0013860291741598606},"peak":{"value":128.53225824342024,"low":24.93540972003367,"high":null},"single_worker":{"value":100.32765281636186,"low":99.68278113983465,"high":100.97669632150816},"band":{"log_t1":4.608441358029774,"spread":[0.0000415818973726419,-0.00004023299879866446,3.6436463427932056e-6,-0.00004023299879866446,0.000103049443823697,-0.000012670688570278689,3.6436463427932056e-6,-0.000012670688570278689,1.7902172981696373e-6]}},"forecasts":[],"warnings":[]}
e22cca2759e0	4	1	2026-12-25 19:31:01.097918+00	4	1	2	amdahl	few-points,few-repeats	0.423791862340558	0.2119211092886131	0.6727221394906988	2.3596488957506283	1.486497829188549	4.718737096822718	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.1209526473272542	0.09468082897701882	0.15451430932255625	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.11920736000320176,0.1227234869984386],"outliers":[],"typical":{"value":0.12095264732725416,"low":0.09359314600273533,"high":0.15630998123562984},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.083793888999935,0.08848128699901281],"outliers":[],"typical":{"value":0.08610569749654595,"low":0.06556492115883651,"high":0.11308167554118126},"speedup":{"value":1.4046996986709974,"low":1.195659312045705,"high":1.6502871876357406},"efficiency":{"value":0.7023498493354987,"low":0.5978296560228525,"high":0.8251435938178703},"karp_flatt":{"value":0.4237918623405579,"low":0.21191027536562923,"high":0.672717286480305}}],"amdahl":{"alpha":{"value":0.423791862340558,"low":0.2119211092886131,"high":0.6727221394906988},"ceiling":{"value":2.3596488957506283,"low":1.486497829188549,"high":4.718737096822718},"single_worker":{"value":0.1209526473272542,"low":0.09468082897701882,"high":0.15451430932255625},"band":{"log_t1":-2.1123561543834586,"spread":[0.05996992900546672,-0.01242173156974298,0.0,-0.01242173156974298,0.05262875512832687,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}]}
\.
COPY public.lease (id, resource, system, pid, born, expires_at) FROM stdin;
\.
COPY public.mark (id, action, series_id, version_id, sweep_id, reason, marked_at) FROM stdin;
1	exclude	68784686e17f	1	1	a noisy host	2026-12-25 19:30:54.279662+00
2	accept	68784686e17f	3	\N	planned	2026-12-25 19:30:55.886806+00
\.
COPY public.offload (id, service, experiment, version, record) FROM stdin;
\.
COPY public.roofline (id, environment, service, experiment, record) FROM stdin;
1	AMD EPYC, 2 cores, 1 thread per worker, local	\N	\N	{"environment":"AMD EPYC, 2 cores, 1 thread per worker, local","measured_at":"2026-12-25T19:31:17.874277Z","roofs":[{"unit":"core","name":"one core","flops":{"float64":{"value":49923012542.260704,"low":47060645542.20816,"high":51211966410.06616},"float32":{"value":104009137040.96295,"low":98431168294.76904,"high":104580387836.39185}},"bandwidth":{"value":36560513807.24928,"low":33933219693.76975,"high":39369757363.45614},"host_to_device":null},{"unit":"host","name":"host of 2 cores","flops":{"float64":{"value":46501853962.750946,"low":45230058884.27097,"high":47641682480.81353},"float32":{"value":98724204538.71437,"low":87501202828.96234,"high":108958146522.10307}},"bandwidth":{"value":35396594257.52133,"low":31109849722.07309,"high":45141063707.22766},"host_to_device":null}],"workloads":[],"warnings":[]}
\.
COPY public.schedule_alert (id, subject, route, service, experiment, title, body, raised_at, next_at, attempts, sent_at) FROM stdin;
\.
COPY public.schedule_entry (key, folder, file, service, experiment, cron, timezone, grace, fault, listed_at) FROM stdin;
["traced", "job"]	folder	folder/job.toml	traced	job	0 2 * * *	UTC	3600	\N	2026-12-25 19:30:57.546474+00
\.
COPY public.schedule_slot (id, service, experiment, due_at, started_at, status, error, lease) FROM stdin;
1	traced	job	2026-12-25 19:30:57.546474+00	2026-12-25 19:30:57.546474+00	complete	\N	5b24117ebbd544629fc959c5a469ca30
\.
COPY public.series (id, service_id, experiment, environment, mode, size, params, revision, metric, unit) FROM stdin;
68784686e17f	1	imported	imported	strong	\N	{}	1	time	s
e22cca2759e0	2	job	AMD EPYC, 2 cores, 1 thread per worker, local	strong	4	{"seconds_per_item": 0.02}	1	time	s
\.
COPY public.service (id, name, owner) FROM stdin;
1	simulated é	\N
2	traced	\N
\.
COPY public.sweep (id, uid, series_id, version_id, status, started_at, finished_at, error, excluded, experiment, rounds, hardware, libraries, startup_seconds, code, stop, lease, slot) FROM stdin;
2	6070241115514b0f8bed0b50ab03959b	68784686e17f	2	complete	2026-12-25 19:30:51.938568+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
3	074afd3d85884cf797a7933e3bd74929	68784686e17f	3	complete	2026-12-25 19:30:51.938568+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
1	a72fd24056434387881e3af4b2b81e5b	68784686e17f	1	complete	2026-12-25 19:30:51.938568+00	\N	\N	a noisy host	\N	\N	\N	\N	\N	\N	\N	\N	\N
4	c3efc324759542cb9aa26192a8d8f8f7	e22cca2759e0	4	complete	2026-12-25 19:31:01.097918+00	2026-12-25 19:31:02.38804+00	\N	\N	{"service": "traced", "name": "job", "owner": null, "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.0", "command": null, "package": null}, "revision": 1, "environment": null, "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "AMD EPYC", "cores": 2, "threads": 1, "memory_bytes": 25273536512, "worker_memory_bytes": 12636768256, "system": "Linux-7.3.0-fc-v793-x86_64-with-glibc2.36", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"python": "3.11.7", "alembic": "1.20.1", "altair": "6.4.0", "annotated-doc": "0.0.7", "annotated-types": "0.8.0", "anyio": "4.16.0", "apprise": "2.4.0", "ast_serialize": "0.13.1", "attrs": "26.1.0", "build": "1.6.1", "certifi": "2026.10.19.post1", "charset-normalizer": "3.5.3", "click": "8.5.1", "cloudpickle": "3.1.3", "cronsim": "2.9", "dask": "2026.11.0", "dask-jobqueue": "0.9.0", "distributed": "2026.11.0", "et_xmlfile": "2.0.0", "execnet": "2.1.2", "fsspec": "2026.9.0", "greenlet": "3.5.6", "grimp": "3.21", "h11": "0.16.0", "hatchling": "1.33.0", "hypothesis": "6.177.3", "idna": "3.22", "import-linter": "2.18", "importlib_metadata": "10.2.0", "iniconfig": "2.3.1", "itsdangerous": "2.2.0", "jinja2": "3.1.6", "jsonschema": "4.26.0", "jsonschema-specifications": "2025.9.1", "lazy-importer": "0.1.0", "librt": "0.17.0", "locket": "1.0.0", "mako": "1.4.3", "markdown": "3.11.4", "markdown-it-py": "4.4.0", "markupsafe": "3.0.4", "mdurl": "0.1.2", "msgpack": "1.2.4", "mypy": "2.5.0", "mypy_extensions": "1.2.0", "narwhals": "2.31.0", "numpy": "2.4.6", "numpy-typing-compat": "20251206.2.4", "oauthlib": "4.0.1", "openpyxl": "3.1.5", "optype": "0.17.1", "packaging": "26.4", "pandas": "3.1.2", "pandas-stubs": "3.1.2.261202", "partd": "1.4.2", "pathspec": "1.1.1", "pillow": "13.0.0", "pip": "26.3.1", "playwright": "1.66.1", "pluggy": "1.7.0", "protobuf": "7.37.1", "psutil": "7.2.2", "psycopg": "3.3.11", "psycopg-binary": "3.3.11", "pyarrow": "26.0.1", "pydantic": "2.14.4", "pydantic_core": "2.50.5", "pydeck": "0.9.4", "pygments": "2.21.1", "pyproject_hooks": "1.3.3", "pytest": "9.2.0", "pytest-xdist": "3.9.0", "python-dateutil": "4.0.0", "python-multipart": "0.0.37", "pyyaml": "6.0.5", "referencing": "0.37.0", "requests": "2.34.2", "requests-oauthlib": "2.0.0", "rich": "15.0.0", "rpds-py": "2026.9.1", "ruff": "0.17.8", "scalewatch": "0.1.0", "scipy": "1.17.1", "scipy-stubs": "1.17.1.5", "setuptools": "65.5.0", "shellingham": "1.5.4", "sortedcontainers": "2.4.0", "sqlalchemy": "2.1.10", "sqlmodel": "0.0.51", "starlette": "1.11.2", "streamlit": "1.69.0", "tblib": "3.2.2", "threadpoolctl": "3.8.0", "tomlkit": "0.15.3", "toolz": "1.2.0", "tornado": "6.6.2", "trove-classifiers": "2026.9.21.13", "typer": "0.29.5", "types-openpyxl": "3.1.5.20261216", "types-psutil": "7.2.2.20261217", "typing-inspection": "0.4.5", "typing_extensions": "4.16.0", "tzdata": "2026.6", "urllib3": "2.8.1", "uvicorn": "0.58.0", "vl-convert-python": "1.9.0.post1", "watchdog": "7.1.1", "websockets": "17.4", "zict": "3.0.0", "zipp": "4.1.2"}	1.6717060989976744	e3b0c44298fc1c14	done	5b24117ebbd544629fc959c5a469ca30	1
\.
COPY public.task (trial_id, number, key, group_number, worker, thread, submitted, start, stop, transfer_start, transfer_stop, transfer_seconds, spill_read_seconds, spill_write_seconds, cpu_seconds, lock_seconds, gc_seconds, output_bytes, failed, dependencies) FROM stdin;
37	0	process-78e6c7ab-a45a-4d4d-930e-2fac2c65d6c5	0	1	0	0.004343986511230469	0.008170843124389648	0.02844524383544922	\N	\N	0	0	0	0.00027547000000000004	0	0	28	f	\\x
37	1	process-f54eda20-35f0-4bad-81d5-eab05b079e4b	0	0	0	0.004343986511230469	0.00827479362487793	0.02851080894470215	\N	\N	0	0	0	0.00021548900000000002	0	0	28	f	\\x
37	2	process-0e7baad0-a10a-4b97-ae87-942fd10673df	0	1	0	0.004343986511230469	0.03100419044494629	0.051706552505493164	\N	\N	0	0	0	0.00021666100000000005	0	0	28	f	\\x
37	3	process-c131041b-135f-423d-b342-8564df428923	0	0	0	0.004343986511230469	0.035031795501708984	0.055443525314331055	\N	\N	0	0	0	0.00038808599999999994	0	0.0001856460003182292	28	f	\\x
37	4	merge-f3156a90-c5b4-46ac-a818-9d480b18806e	1	1	0	0.004343986511230469	0.06311917304992676	0.08341836929321289	0.05843496322631836	0.0614774227142334	0.003042459487915039	0	0	0.0002589840000000001	0	0	28	f	\\x02000000030000000100000000000000
38	0	process-5ace2898-41a7-497b-a0eb-bf0c62a6070e	0	1	0	0.004073619842529297	0.0076177120208740234	0.027817249298095703	\N	\N	0	0	0	0.00017766400000000012	0	0	28	f	\\x
38	1	process-2f175fd1-8ae7-4d2c-b38d-7f4a1886fc1c	0	0	0	0.004073619842529297	0.007518291473388672	0.029149770736694336	\N	\N	0	0	0	0.00022629599999999996	0	0	28	f	\\x
38	2	process-787c1985-3611-4da7-b53a-68a070eb3371	0	1	0	0.004073619842529297	0.0293426513671875	0.049559593200683594	\N	\N	0	0	0	0.00019089300000000014	0	0	28	f	\\x
38	3	process-84fc3c8e-257b-4f08-bbf6-df1a687b12df	0	0	0	0.004073619842529297	0.031017303466796875	0.051218271255493164	\N	\N	0	0	0	0.00015983800000000004	0	0	28	f	\\x
38	4	merge-9d8ad509-9798-448d-9d20-b2c271999d89	1	1	0	0.004073619842529297	0.05620169639587402	0.07641720771789551	0.053824424743652344	0.05532073974609375	0.0014963150024414062	0	0	0.00018628700000000026	0	0	28	f	\\x02000000030000000000000001000000
39	0	process-70ea66ff-8179-4995-bd38-470e743b4dc0	0	0	0	0.00356292724609375	0.005193471908569336	0.02547454833984375	\N	\N	0	0	0	0.00021813400000000004	0	0	28	f	\\x
39	1	process-5c53e1b0-9fc6-4174-8a3d-5cc06a6d0b0d	0	0	0	0.00356292724609375	0.026512861251831055	0.046776533126831055	\N	\N	0	0	0	0.0002248850000000002	0	0	28	f	\\x
39	2	process-9c46e192-a633-4729-a255-9874de4aa41e	0	0	0	0.00356292724609375	0.047873735427856445	0.06811380386352539	\N	\N	0	0	0	0.00020020800000000033	0	0	28	f	\\x
39	3	process-9540cf15-0e12-4b7b-9e57-a91418fff924	0	0	0	0.00356292724609375	0.06945371627807617	0.08965229988098145	\N	\N	0	0	0	0.00016197999999999994	0	0	28	f	\\x
39	4	merge-8deb6ecf-c7ae-45bc-ab39-d1b3938e9fca	1	0	0	0.00356292724609375	0.09262537956237793	0.11290931701660156	\N	\N	0	0	0	0.00021878499999999999	0	0	28	f	\\x03000000020000000100000000000000
40	0	process-02ad92f4-833e-4e51-87c0-585459a2a52d	0	0	0	0.005059480667114258	0.007140636444091797	0.027342796325683594	\N	\N	0	0	0	0.00016899100000000028	0	0	28	f	\\x
40	1	process-a132e282-e6f4-4600-aaf4-041de6820c9b	0	0	0	0.005059480667114258	0.028706073760986328	0.049108028411865234	\N	\N	0	0	0	0.00034800800000000034	0	0.0002236420004919637	28	f	\\x
40	2	process-3471aa85-be12-4718-b507-09a91ada7a40	0	0	0	0.005059480667114258	0.04981088638305664	0.07006287574768066	\N	\N	0	0	0	0.00021020299999999995	0	0	28	f	\\x
40	3	process-19707c93-3932-47f6-b09c-5e3e48373679	0	0	0	0.005059480667114258	0.07113862037658691	0.09139823913574219	\N	\N	0	0	0	0.0002191749999999994	0	0	28	f	\\x
40	4	merge-597515ca-15c7-4116-95e1-19cf44c1c255	1	0	0	0.005059480667114258	0.09499168395996094	0.11529040336608887	\N	\N	0	0	0	0.0002451650000000003	0	0	28	f	\\x03000000020000000100000000000000
41	0	process-620dba2a-20a2-4c4f-8514-9ae108dfb9bd	0	1	0	0.006526947021484375	0.008924245834350586	0.029219388961791992	\N	\N	0	0	0	0.000267317	0	0	28	f	\\x
41	1	process-3b9d36dd-6101-49fa-af11-4c0ea0bf64eb	0	0	0	0.006526947021484375	0.010668277740478516	0.031190156936645508	\N	\N	0	0	0	0.00016915199999999967	0	0	28	f	\\x
41	2	process-5acf4c24-0c11-4d67-ade4-15ae3dcaec3f	0	1	0	0.006526947021484375	0.031052112579345703	0.05131268501281738	\N	\N	0	0	0	0.00023633099999999978	0	0	28	f	\\x
41	3	process-5528c6e4-a30a-4748-b0d4-48b2ed86f0af	0	0	0	0.006526947021484375	0.03318667411804199	0.053392648696899414	\N	\N	0	0	0	0.000168601	0	0	28	f	\\x
41	4	merge-4d51b8bf-7cd8-49c2-8050-ba7c889872af	1	1	0	0.006526947021484375	0.05991387367248535	0.08044028282165527	0.05685091018676758	0.058623552322387695	0.0017726421356201172	0	0	0.0004839289999999997	0	0.00023739300013403408	28	f	\\x02000000030000000100000000000000
\.
COPY public.task_group (trial_id, number, name, tasks, compute_seconds, longest_seconds, transfer_seconds, spill_seconds, output_bytes) FROM stdin;
37	0	process	4	0.08162450790405273	0.020702362060546875	0	0	112
37	1	merge	1	0.020299196243286133	0.020299196243286133	0.003042459487915039	0	28
38	0	process	4	0.08224892616271973	0.021631479263305664	0	0	112
38	1	merge	1	0.020215511322021484	0.020215511322021484	0.0014963150024414062	0	28
39	0	process	4	0.08098340034484863	0.020281076431274414	0	0	112
39	1	merge	1	0.020283937454223633	0.020283937454223633	0	0	28
40	0	process	4	0.08111572265625	0.020401954650878906	0	0	112
40	1	merge	1	0.02029871940612793	0.02029871940612793	0	0	28
41	0	process	4	0.0812835693359375	0.020521879196166992	0	0	112
41	1	merge	1	0.020526409149169922	0.020526409149169922	0.0017726421356201172	0	28
\.
COPY public.trace_summary (series_id, version, record) FROM stdin;
\.
COPY public.trial (id, sweep_id, kind, status, round, "position", attempt, workers, value, uid, started_at, wall_seconds, error, result, tasks_kept, hosts, workers_used, tasks, unfinished_tasks, peak_memory_bytes, host_cpu_share, cpu_wait_share, scheduler_cpu_seconds, driver_cpu_seconds, build_seconds, submit_seconds, first_task_seconds, gather_seconds, fetches, first_fetch_seconds, last_fetch_seconds, foreign_cpu_share, device_copy_seconds, held_seconds, worker_seconds) FROM stdin;
1	1	timed	ok	0	0	1	1	100.06288487479871	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
2	1	timed	ok	0	0	1	2	52.46533392353964	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
3	1	timed	ok	0	0	1	4	28.842208307935252	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
4	1	timed	ok	0	0	1	8	16.883853268954205	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
5	1	timed	ok	0	0	1	1	99.73252367050986	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
6	1	timed	ok	0	0	1	2	52.59500455898151	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
7	1	timed	ok	0	0	1	4	28.93806242379326	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
8	1	timed	ok	0	0	1	8	16.955099458264705	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
9	1	timed	ok	0	0	1	1	99.64875071075377	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
10	1	timed	ok	0	0	1	2	52.168875498623024	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
11	1	timed	ok	0	0	1	4	28.660543757886554	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
12	1	timed	ok	0	0	1	8	16.878487239779016	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
13	2	timed	ok	0	0	1	1	100.17294146759635	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
14	2	timed	ok	0	0	1	2	52.71611837567378	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
15	2	timed	ok	0	0	1	4	28.797539590995854	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
16	2	timed	ok	0	0	1	8	16.765403549846937	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
17	2	timed	ok	0	0	1	1	100.45370406767017	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
18	2	timed	ok	0	0	1	2	52.61730418056063	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
19	2	timed	ok	0	0	1	4	28.672916494312677	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
20	2	timed	ok	0	0	1	8	16.924103142308066	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
21	2	timed	ok	0	0	1	1	100.18245244038002	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
22	2	timed	ok	0	0	1	2	52.577266582978154	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
23	2	timed	ok	0	0	1	4	28.75408598751458	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
24	2	timed	ok	0	0	1	8	16.921192013916464	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
25	3	timed	ok	0	0	1	1	100.09457138145362	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
26	3	timed	ok	0	0	1	2	57.349906061953824	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
27	3	timed	ok	0	0	1	4	36.17520949242554	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
28	3	timed	ok	0	0	1	8	25.31408855295978	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
29	3	timed	ok	0	0	1	1	100.90391454613416	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
30	3	timed	ok	0	0	1	2	57.82989041187007	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
31	3	timed	ok	0	0	1	4	36.19106507074989	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
32	3	timed	ok	0	0	1	8	25.72433601215894	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
33	3	timed	ok	0	0	1	1	100.14070423054527	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
34	3	timed	ok	0	0	1	2	57.34099618598961	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
35	3	timed	ok	0	0	1	4	36.42761783041952	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
36	3	timed	ok	0	0	1	8	25.585240819132792	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
37	4	warm-up	ok	0	1	1	2	0.09252580899919849	9ec8c1287e8847fe	2026-12-25 19:31:01.137685+00	0.09252580899919849	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["host"]	2	5	0	62734336	0.7727272727483189	0.16881406252708678	0.010159093000000063	0.004753120000000055	0.0015418529510498047	0.002802133560180664	0.008170843124389648	0.009107439705985598	1	0.005734443664550781	0.005734443664550781	\N	\N	0.23507093800071743	0.47014187600143487
38	4	timed	ok	1	1	1	2	0.083793888999935	3c9d1afac2f54d08	2026-12-25 19:31:01.406536+00	0.083793888999935	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["host"]	2	5	0	63057920	0.699999999989086	0.12851735575022388	0.008595508000000085	0.00446972999999995	0.001508951187133789	0.002564668655395508	0.007518291473388672	0.007376681282039499	1	0.005063295364379883	0.005063295364379883	\N	\N	0.15055179500268423	0.30110359000536846
39	4	timed	ok	1	2	1	1	0.11920736000320176	9325e87b4abd4b97	2026-12-25 19:31:01.602562+00	0.11920736000320176	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["host"]	1	5	0	63066112	0.6153846153684706	0.053199969985351425	0.009983528999999991	0.003898410000000019	0.0012273788452148438	0.0023355484008789062	0.005193471908569336	0.006298042986600194	1	0.00424957275390625	0.00424957275390625	\N	\N	0.17515208500117296	0.17515208500117296
40	4	timed	ok	2	1	1	1	0.1227234869984386	b79b92c919754912	2026-12-25 19:31:01.840732+00	0.1227234869984386	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["host"]	1	5	0	63066112	0.6400000000139698	0.07847805775732182	0.012684901999999942	0.005191292000000014	0.0018901824951171875	0.0031692981719970703	0.007140636444091797	0.007433083632349735	1	0.00600886344909668	0.00600886344909668	\N	\N	0.18835248599862098	0.18835248599862098
41	4	timed	ok	2	2	1	2	0.08848128699901281	d89541892bad4a60	2026-12-25 19:31:02.133711+00	0.08848128699901281	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["host"]	2	5	0	63066112	0.6999999999708961	0.1300091264005342	0.010445393000000025	0.006133192999999926	0.0025167465209960938	0.004010200500488281	0.008924245834350586	0.008041004177357536	1	0.0057222843170166016	0.0057222843170166016	\N	\N	0.16805816299893195	0.3361163259978639
\.
COPY public.version (id, service_id, label, released_at, candidate, appearance, "position") FROM stdin;
1	1	1.0	\N	f	1	1
2	1	1.1	\N	f	2	2
3	1	1.2	\N	f	3	3
4	2	1.0	\N	f	1	1
\.
SELECT pg_catalog.setval('public.mark_id_seq', 2, true);
SELECT pg_catalog.setval('public.offload_id_seq', 1, false);
SELECT pg_catalog.setval('public.roofline_id_seq', 1, true);
SELECT pg_catalog.setval('public.schedule_alert_id_seq', 1, false);
SELECT pg_catalog.setval('public.schedule_slot_id_seq', 1, true);
SELECT pg_catalog.setval('public.service_id_seq', 2, true);
SELECT pg_catalog.setval('public.sweep_id_seq', 4, true);
SELECT pg_catalog.setval('public.trial_id_seq', 41, true);
SELECT pg_catalog.setval('public.version_id_seq', 4, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.drift
    ADD CONSTRAINT pk_drift PRIMARY KEY (service_id);
ALTER TABLE ONLY public.fit
    ADD CONSTRAINT pk_fit PRIMARY KEY (series_id, version_id);
ALTER TABLE ONLY public.lease
    ADD CONSTRAINT pk_lease PRIMARY KEY (id);
ALTER TABLE ONLY public.mark
    ADD CONSTRAINT pk_mark PRIMARY KEY (id);
ALTER TABLE ONLY public.offload
    ADD CONSTRAINT pk_offload PRIMARY KEY (id);
ALTER TABLE ONLY public.roofline
    ADD CONSTRAINT pk_roofline PRIMARY KEY (id);
ALTER TABLE ONLY public.schedule_alert
    ADD CONSTRAINT pk_schedule_alert PRIMARY KEY (id);
ALTER TABLE ONLY public.schedule_entry
    ADD CONSTRAINT pk_schedule_entry PRIMARY KEY (key);
ALTER TABLE ONLY public.schedule_slot
    ADD CONSTRAINT pk_schedule_slot PRIMARY KEY (id);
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
ALTER TABLE ONLY public.trace_summary
    ADD CONSTRAINT pk_trace_summary PRIMARY KEY (series_id, version);
ALTER TABLE ONLY public.trial
    ADD CONSTRAINT pk_trial PRIMARY KEY (id);
ALTER TABLE ONLY public.version
    ADD CONSTRAINT pk_version PRIMARY KEY (id);
ALTER TABLE ONLY public.schedule_alert
    ADD CONSTRAINT uq_schedule_alert_subject_route UNIQUE (subject, route);
ALTER TABLE ONLY public.schedule_slot
    ADD CONSTRAINT uq_schedule_slot_service_experiment_due_at UNIQUE (service, experiment, due_at);
ALTER TABLE ONLY public.service
    ADD CONSTRAINT uq_service_name UNIQUE (name);
ALTER TABLE ONLY public.sweep
    ADD CONSTRAINT uq_sweep_uid UNIQUE (uid);
ALTER TABLE ONLY public.version
    ADD CONSTRAINT uq_version_service_id_label UNIQUE (service_id, label);
CREATE INDEX ix_mark_series_id ON public.mark USING btree (series_id);
CREATE INDEX ix_roofline_service ON public.roofline USING btree (service);
CREATE INDEX ix_schedule_slot_lease ON public.schedule_slot USING btree (lease);
CREATE INDEX ix_series_service_id ON public.series USING btree (service_id);
CREATE INDEX ix_sweep_lease ON public.sweep USING btree (lease);
CREATE INDEX ix_sweep_series_id_version_id ON public.sweep USING btree (series_id, version_id);
CREATE INDEX ix_sweep_slot ON public.sweep USING btree (slot);
CREATE INDEX ix_sweep_status ON public.sweep USING btree (status);
CREATE INDEX ix_trial_sweep_id ON public.trial USING btree (sweep_id);
ALTER TABLE ONLY public.drift
    ADD CONSTRAINT fk_drift_service_id FOREIGN KEY (service_id) REFERENCES public.service(id);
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
ALTER TABLE ONLY public.trace_summary
    ADD CONSTRAINT fk_trace_summary_series_id FOREIGN KEY (series_id) REFERENCES public.series(id);
ALTER TABLE ONLY public.trial
    ADD CONSTRAINT fk_trial_sweep_id FOREIGN KEY (sweep_id) REFERENCES public.sweep(id);
ALTER TABLE ONLY public.version
    ADD CONSTRAINT fk_version_service_id FOREIGN KEY (service_id) REFERENCES public.service(id);
