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
1	1.1	[{"service":"simulated é","experiment":"imported","series":"68784686e17f","current":true,"status":"stable","version":"1.2","dated":"2026-03-01T00:00:00Z","measured_at":"2026-12-27T11:36:02.798494Z","alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"trend":[0.04886813668313746,0.14779567362316362],"ceiling":{"value":6.749426260308493,"low":6.596455770529642,"high":6.907908122203397},"currency":null,"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.04870333329274609,"after":0.14760773778827274,"change":{"value":0.09890440449552663,"low":0.09262628764426557,"high":0.1051825213467877},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","effect":{"workers":8,"time_change":{"value":0.5146049503909913,"low":0.4819395698422599,"high":0.5472703309397231},"ceiling_before":20.532475549244197,"ceiling_after":6.774712592874984,"peak_before":109.53211898057896,"peak_after":103.68197261330226,"run_time_before":null,"run_time_after":null},"monthly_cost":null,"cause":null}],"dates":["2026-03-01T00:00:00Z"],"breaks":[],"warnings":[]}]	[{"service":"simulated é","experiment":"imported","series":{"service":"simulated é","experiment":"imported","environment":"imported","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-27T11:36:02.798494Z","metric":"time","unit":"s","currency":null,"status":"stable","current":true,"versions":[{"version":"1.1","released_at":"2026-02-01T00:00:00Z","measured_at":"2026-12-27T11:36:02.798494Z","sweeps":[2],"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.04886813668313746,"low":0.04518729765024756,"high":0.05053374043704139},"beta":{"value":0.00005986150386249993,"low":0.0,"high":0.0005762860936008308},"speed":{"value":100.28711466587468,"low":100.06740614974471,"high":100.5073055751626},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null}},{"version":"1.2","released_at":"2026-03-01T00:00:00Z","measured_at":"2026-12-27T11:36:02.798494Z","sweeps":[3],"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"beta":{"value":0.00005158452772647446,"low":0.0,"high":0.0013854986491999887},"speed":{"value":100.32765281636186,"low":99.68278113983465,"high":100.97669632150816},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null}}],"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.04870333329274609,"after":0.14760773778827274,"change":{"value":0.09890440449552663,"low":0.09262628764426557,"high":0.1051825213467877},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","effect":{"workers":8,"time_change":{"value":0.5146049503909913,"low":0.4819395698422599,"high":0.5472703309397231},"ceiling_before":20.532475549244197,"ceiling_after":6.774712592874984,"peak_before":109.53211898057896,"peak_after":103.68197261330226,"run_time_before":null,"run_time_after":null},"monthly_cost":null,"cause":null}],"checks":[],"breaks":[],"marks":[{"action":"exclude","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.0","sweep":1,"reason":"a noisy host","marked_at":"2026-12-27T11:36:20.662760Z"},{"action":"accept","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.2","sweep":null,"reason":"planned","marked_at":"2026-12-27T11:36:28.314669Z"}],"warnings":[]}]
3	1.1	[]	[]
2	1.1	[{"service":"simulated-tasks","experiment":"tasks","series":"edfb65e5d654","current":true,"status":"unknown","version":"1.1","dated":"2026-12-27T11:37:49.568741Z","measured_at":"2026-12-27T11:37:49.568741Z","alpha":{"value":0.6322101222995404,"low":0.0,"high":1.0},"trend":[1.0,0.6322101222995404],"ceiling":{"value":1.5817525925758606,"low":1.0,"high":null},"currency":null,"changes":[],"dates":[],"breaks":[],"warnings":["few-points","host-saturated"]}]	[{"service":"simulated-tasks","experiment":"tasks","series":{"service":"simulated-tasks","experiment":"tasks","environment":"simulated","mode":"strong","size":4.0,"params":{"seconds_per_item":0.02},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-27T11:37:49.568741Z","metric":"time","unit":"s","currency":null,"status":"unknown","current":true,"versions":[{"version":"1.0","released_at":null,"measured_at":"2026-12-27T11:36:48.350929Z","sweeps":[5],"workers":[1,2],"law":"amdahl","alpha":{"value":1.0,"low":0.0,"high":1.0},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.2119776577163764,"low":0.057374742349708366,"high":0.7831761073023733},"scheduler_seconds_per_task":{"value":0.003173936487534367,"low":0.003113080312967414,"high":0.003235982311455208}},{"version":"1.1","released_at":null,"measured_at":"2026-12-27T11:37:49.568741Z","sweeps":[7],"workers":[1,2],"law":"amdahl","alpha":{"value":0.6322101222995404,"low":0.0,"high":1.0},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.20515660980532477,"low":0.07973092978365039,"high":0.527890928414146},"scheduler_seconds_per_task":{"value":0.0029633935810084353,"low":0.00213166913545738,"high":0.0041196362840229235}}],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"few-points","message":"Following scaling takes two versions that share two counts, with enough repeats for their noise.","remedy":"Measure more, at the same counts."},{"code":"host-saturated","message":"Version 1.1: The host's CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."}]}]
\.
COPY public.fit (series_id, version_id, method, measured_at, trials, min_workers, max_workers, law, warnings, amdahl_alpha, amdahl_alpha_low, amdahl_alpha_high, ceiling, ceiling_low, ceiling_high, usl_alpha, usl_alpha_low, usl_alpha_high, usl_beta, usl_beta_low, usl_beta_high, peak, peak_low, peak_high, single_worker, single_worker_low, single_worker_high, record) FROM stdin;
68784686e17f	2	1	2026-12-27 11:36:02.798494+00	12	1	8	usl		0.049268713840479574	0.048080307546698536	0.05046329960742955	20.296856200422912	19.81638156401436	20.798535846068347	0.04886813668313746	0.04518729765024756	0.05053374043704139	5.986150386249993e-05	0	0.0005762860936008308	126.05107502701578	40.71003051850782	\N	100.28711466587468	100.06740614974471	100.5073055751626	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.17294146759635,100.45370406767017,100.18245244038002],"outliers":[],"typical":{"value":100.26943364781853,"low":100.02814344734927,"high":100.51130589408845},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[52.71611837567378,52.61730418056063,52.577266582978154],"outliers":[],"typical":{"value":52.636824924425476,"low":52.4506319998952,"high":52.823678809631026},"speedup":{"value":1.9049293682090942,"low":1.8967840813709336,"high":1.9131096330388604},"efficiency":{"value":0.9524646841045471,"low":0.9483920406854668,"high":0.9565548165194302},"karp_flatt":{"value":0.04990769389013394,"low":0.04541839393862612,"high":0.05441627206954691}},{"workers":4,"values":[28.797539590995854,28.672916494312677,28.75408598751458],"outliers":[],"typical":{"value":28.741536872853928,"low":28.591915769720302,"high":28.891940941168453},"speedup":{"value":3.4886594301267837,"low":3.4686620735864007,"high":3.5087720744236908},"efficiency":{"value":0.8721648575316959,"low":0.8671655183966002,"high":0.8771930186059227},"karp_flatt":{"value":0.048857407849126476,"low":0.04666665100658163,"high":0.05106079473309485}},{"workers":8,"values":[16.765403549846937,16.924103142308066,16.921192013916464],"outliers":[],"typical":{"value":16.871329401030565,"low":16.741055222625146,"high":17.002617336414467},"speedup":{"value":5.943185107967467,"low":5.895137213422681,"high":5.991624613442856},"efficiency":{"value":0.7428981384959333,"low":0.7368921516778352,"high":0.748953076680357},"karp_flatt":{"value":0.049439937259884346,"low":0.04788530457406294,"high":0.05100724086830514}}],"amdahl":{"alpha":{"value":0.049268713840479574,"low":0.048080307546698536,"high":0.05046329960742955},"ceiling":{"value":20.296856200422912,"low":19.81638156401436,"high":20.798535846068347},"single_worker":{"value":100.27725937990913,"low":100.08717038380335,"high":100.46770939957368},"band":{"log_t1":4.607938943238819,"spread":[3.6002524670193925e-6,-1.2022980778644232e-6,0.0,-1.2022980778644232e-6,1.4199681420985517e-6,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.04886813668313746,"low":0.04518729765024756,"high":0.05053374043704139},"beta":{"value":0.00005986150386249993,"low":0.0,"high":0.0005762860936008308},"peak":{"value":126.05107502701578,"low":40.71003051850782,"high":null},"single_worker":{"value":100.28711466587468,"low":100.06740614974471,"high":100.5073055751626},"band":{"log_t1":4.608037218777737,"spread":[4.810119088472444e-6,-4.293200836177495e-6,4.3742468142496204e-7,-4.293200836177495e-6,0.000013548575986045888,-1.784032151575115e-6,4.3742468142496204e-7,-1.784032151575115e-6,2.666943568864034e-7]}},"forecasts":[],"warnings":[]}
68784686e17f	3	1	2026-12-27 11:36:02.798494+00	12	1	8	usl		0.14816074158491413	0.14476162425869565	0.15159655954453677	6.749426260308493	6.596455770529642	6.907908122203397	0.14779567362316362	0.13769682051501606	0.15183658039470976	5.158452772647446e-05	0	0.0013860291741598606	128.53225824342024	24.93540972003367	\N	100.32765281636186	99.68278113983465	100.97669632150816	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.09457138145362,100.90391454613416,100.14070423054527],"outliers":[],"typical":{"value":100.37474618497266,"low":99.65209528472701,"high":101.10263756031455},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[57.349906061953824,57.82989041187007,57.34099618598961],"outliers":[],"typical":{"value":57.503752477325214,"low":57.00374741872964,"high":58.00814330124223},"speedup":{"value":1.7455338453703917,"low":1.7258602846782694,"high":1.765431670444598},"efficiency":{"value":0.8727669226851958,"low":0.8629301423391347,"high":0.882715835222299},"karp_flatt":{"value":0.14578127791937034,"low":0.13286740771809624,"high":0.15884235691351756}},{"workers":4,"values":[36.17520949242554,36.19106507074989,36.42761783041952],"outliers":[],"typical":{"value":36.26386368868165,"low":35.88487303338529,"high":36.64685697530036},"speedup":{"value":2.767899941569125,"low":2.732831039202031,"high":2.8034188636760398},"efficiency":{"value":0.6919749853922813,"low":0.6832077598005077,"high":0.7008547159190099},"karp_flatt":{"value":0.14837964816175112,"low":0.14227641254137802,"high":0.154561203213887}},{"workers":8,"values":[25.31408855295978,25.72433601215894,25.585240819132792],"outliers":[],"typical":{"value":25.54211377194078,"low":25.21755554251803,"high":25.870849172465956},"speedup":{"value":3.9297744533280983,"low":3.87247446070765,"high":3.987922298965427},"efficiency":{"value":0.4912218066660123,"low":0.4840593075884562,"high":0.49849028737067835},"karp_flatt":{"value":0.14796289183702774,"low":0.14372244851394037,"high":0.15226607989183272}}],"amdahl":{"alpha":{"value":0.14816074158491413,"low":0.14476162425869565,"high":0.15159655954453677},"ceiling":{"value":6.749426260308493,"low":6.596455770529642,"high":6.907908122203397},"single_worker":{"value":100.317125519767,"low":99.77051006779872,"high":100.86673572892482},"band":{"log_t1":4.608336423361732,"spread":[0.00002985282646287136,-0.000012620155097448588,0.0,-0.000012620155097448588,0.000011682490914796958,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"beta":{"value":0.00005158452772647446,"low":0.0,"high":0.0013860291741598606},"peak":{"value":128.53225824342024,"low":24.93540972003367,"high":null},"single_worker":{"value":100.32765281636186,"low":99.68278113983465,"high":100.97669632150816},"band":{"log_t1":4.608441358029774,"spread":[0.0000415818973726419,-0.00004023299879866446,3.6436463427932056e-6,-0.00004023299879866446,0.000103049443823697,-0.000012670688570278689,3.6436463427932056e-6,-0.000012670688570278689,1.7902172981696373e-6]}},"forecasts":[],"warnings":[]}
68784686e17f	4	1	2026-12-27 11:36:12.539221+00	12	1	8	usl		0.29851617959039	0.2910810733090635	0.3060968929601338	3.349902177403427	3.2669394005585035	3.4354689868077473	0.2969918716327311	0.275275576911974	0.3066102265024128	0.00016321668700512137	0	0.002332069830836148	65.6293184374968	17.60833494317464	\N	100.18825849782759	98.42906670722468	101.97889177070455	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[101.02568400525979,99.77393127506457,99.56832785604433],"outliers":[],"typical":{"value":100.11755387343594,"low":97.99907991597576,"high":102.28182348440924},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[64.17469311471977,64.92996867516491,66.08899662900531],"outliers":[],"typical":{"value":65.04971708718212,"low":63.9881047155389,"high":66.12894243287163},"speedup":{"value":1.5390928409304927,"low":1.4981167120609524,"high":1.58118973904559},"efficiency":{"value":0.7695464204652464,"low":0.7490583560304762,"high":0.790594869522795},"karp_flatt":{"value":0.29946676822358276,"low":0.26487033820950856,"high":0.33500947149078186}},{"workers":4,"values":[47.59940233990616,47.02266786272657,47.55365460116982],"outliers":[],"typical":{"value":47.394243465305514,"low":46.816933996373315,"high":47.978671858833344},"speedup":{"value":2.112441228157297,"low":2.0610067828040646,"high":2.1651592705325617},"efficiency":{"value":0.5281103070393243,"low":0.5152516957010161,"high":0.5412898176331404},"karp_flatt":{"value":0.29784793484159855,"low":0.28247971630221375,"high":0.3135996823451941}},{"workers":8,"values":[38.640150635412404,38.705089147566476,38.6817379795065],"outliers":[],"typical":{"value":38.67565384242806,"low":38.32206537395727,"high":39.03250478654612},"speedup":{"value":2.588645411951762,"low":2.5290888231476316,"high":2.6496044771092415},"efficiency":{"value":0.32358067649397027,"low":0.31613610289345395,"high":0.3312005596386552},"karp_flatt":{"value":0.29863134281207143,"low":0.288474081380528,"high":0.30902779388255436}}],"amdahl":{"alpha":{"value":0.29851617959039,"low":0.2910810733090635,"high":0.3060968929601338},"ceiling":{"value":3.349902177403427,"low":3.2669394005585035,"high":3.4354689868077473},"single_worker":{"value":100.11242631327478,"low":98.76254777754053,"high":101.48075487993917},"band":{"log_t1":4.606293817610322,"spread":[0.0001842902850864828,-0.00009302405200768707,0.0,-0.00009302405200768707,0.00005638799735038653,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.2969918716327311,"low":0.275275576911974,"high":0.3066102265024128},"beta":{"value":0.00016321668700512137,"low":0.0,"high":0.002332069830836148},"peak":{"value":65.6293184374968,"low":17.60833494317464,"high":null},"single_worker":{"value":100.18825849782759,"low":98.42906670722468,"high":101.97889177070455},"band":{"log_t1":4.607051001124171,"spread":[0.00031381581556701323,-0.00031418587957474396,0.00002227764147154978,-0.00031418587957474396,0.00048316474833680725,-0.00004486361770910601,0.00002227764147154978,-0.00004486361770910601,4.805593513538047e-6]}},"forecasts":[],"warnings":[]}
edfb65e5d654	5	1	2026-12-27 11:36:48.350929+00	4	1	2	amdahl	host-saturated,few-points,few-repeats,noisy	1	0	1	1	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.2119776577163764	0.057374742349708366	0.7831761073023733	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.21461187399972914,0.2029922510000688],"outliers":[],"typical":{"value":0.20872121932028892,"low":0.055899729375096664,"high":0.7793337799942224},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.1893428599996696,0.252289348999966],"outliers":[],"typical":{"value":0.21856163178176624,"low":0.035633714967549336,"high":1.3405615140214953},"speedup":{"value":0.9549764870382055,"low":0.10826718684551566,"high":8.423420958532141},"efficiency":{"value":0.47748824351910274,"low":0.05413359342275783,"high":4.2117104792660705},"karp_flatt":{"value":1.0942924010651445,"low":-0.7625667754412551,"high":17.4728176493009}}],"amdahl":{"alpha":{"value":1.0,"low":0.0,"high":1.0},"ceiling":{"value":1.0,"low":1.0,"high":null},"single_worker":{"value":0.2119776577163764,"low":0.057374742349708366,"high":0.7831761073023733},"band":{"log_t1":-1.551274397994144,"spread":[1.707926717508718,-3.4158534350174365,0.0,-3.4158534350174365,20.32935850589372,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host's CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."},{"code":"noisy","message":"Repeats of the same count differ by about 17%, which widens the intervals.","remedy":"Use a quieter machine, a larger size or more repeats."}]}
edfb65e5d654	7	1	2026-12-27 11:37:49.568741+00	4	1	2	amdahl	host-saturated,few-points,few-repeats	0.6322101222995404	0	1	1.5817525925758606	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.20515660980532477	0.07973092978365039	0.527890928414146	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.194032473000334,0.21691850800016255],"outliers":[],"typical":{"value":0.2051566098053247,"low":0.07613877735513234,"high":0.552796301817383},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.15066117700007453,0.186063768999702],"outliers":[],"typical":{"value":0.16742934759045405,"low":0.058279205345348965,"high":0.4810049531123585},"speedup":{"value":1.2253324328011757,"low":0.6509637182399174,"high":2.3064873337857534},"efficiency":{"value":0.6126662164005878,"low":0.3254818591199587,"high":1.1532436668928767},"karp_flatt":{"value":0.6322101222995402,"low":-0.13288056227159084,"high":2.0723678508652084}}],"amdahl":{"alpha":{"value":0.6322101222995404,"low":0.0,"high":1.0},"ceiling":{"value":1.5817525925758606,"low":1.0,"high":null},"single_worker":{"value":0.20515660980532477,"low":0.07973092978365039,"high":0.527890928414146},"band":{"log_t1":-1.5839816412353256,"spread":[0.8932443472997704,-0.21944277432482254,0.0,-0.21944277432482254,1.0658394801502968,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host's CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}]}
411d65fe3281	8	1	2026-12-27 11:39:56.86296+00	2	1	2	amdahl	host-saturated,few-points,few-repeats	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"metric":"throughput","unit":"rows/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[200.0],"outliers":[],"typical":{"value":199.99999999999991,"low":null,"high":null},"speedup":{"value":2.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":{"value":0.0,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.0,"low":null,"high":null},"ceiling":{"value":null,"low":null,"high":null},"single_worker":{"value":null,"low":null,"high":null},"band":{"log_t1":-4.605170185988091,"spread":null}},"usl":null,"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host's CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}]}
411d65fe3281	9	1	2026-12-27 11:40:17.542834+00	2	1	2	amdahl	host-saturated,few-points,few-repeats	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"metric":"throughput","unit":"rows/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[200.0],"outliers":[],"typical":{"value":199.99999999999991,"low":null,"high":null},"speedup":{"value":2.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":{"value":0.0,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.0,"low":null,"high":null},"ceiling":{"value":null,"low":null,"high":null},"single_worker":{"value":null,"low":null,"high":null},"band":{"log_t1":-4.605170185988091,"spread":null}},"usl":null,"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host's CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}]}
\.
COPY public.lease (id, resource, system, pid, born, expires_at) FROM stdin;
c5f6b0bde641400e8027cbb65f630be8	simulated	simulated-host	1000	1	2200-01-01 00:00:00+00
\.
COPY public.mark (id, action, series_id, version_id, sweep_id, reason, marked_at) FROM stdin;
1	exclude	68784686e17f	1	1	a noisy host	2026-12-27 11:36:20.66276+00
2	accept	68784686e17f	3	\N	planned	2026-12-27 11:36:28.314669+00
\.
COPY public.offload (id, service, experiment, version, record) FROM stdin;
1	simulated-gpu	offloaded	1.1	{"service":"simulated-gpu","experiment":"offloaded","version":"1.1","measured_at":"2026-12-27T11:39:42.770372Z","workers":1,"cpu_environment":"simulated","gpu_environment":"simulated, Simulated GPU","speedup":{"value":2.1582396424364227,"low":0.7648753281041342,"high":6.089879203882406},"verdict":"worthwhile","break_even_size":{"value":55.63058998796489,"low":null,"high":null},"startup_seconds":6.628960106261197,"currency":null,"sizes":[{"size":10,"cpu_seconds":{"value":0.050813258729140734,"low":0.029997721321021704,"high":0.08607277983028665},"gpu_seconds":{"value":0.09056525373906384,"low":0.02110149751956259,"high":0.38869588175991393},"compute":{"value":0.025540975682389947,"low":0.0031889753664613354,"high":0.20456145433707412},"transfer":{"value":0.0,"low":0.0,"high":0.0},"setup":{"value":0.06362172048871247,"low":0.0035282915216901085,"high":1.1472190699267766},"overhead":{"value":0.06362172048871247,"low":0.0035282915216901085,"high":1.1472190699267766},"factor":{"value":1.9894799384729682,"low":0.23260222764140054,"high":17.016304898371153},"speedup":{"value":0.5610679220923251,"low":0.11918858233685278,"high":2.641169204541038},"agree":true,"verdict":"not worthwhile","cpu_cost":null,"gpu_cost":null,"groups":[{"group":"solve","factor":{"value":0.4034476024548707,"low":0.05104419076200944,"high":3.188804945218719},"speedup":{"value":0.7682979118655133,"low":0.38876831183753935,"high":1.5183379493737605}}]},{"size":200,"cpu_seconds":{"value":0.23967407542975097,"low":0.17200711634974064,"high":0.3339609642446783},"gpu_seconds":{"value":0.1110507242648849,"low":0.0415596096847823,"high":0.29673674640575726},"compute":{"value":0.044090220777166476,"low":0.04068038127518257,"high":0.04778587385967312},"transfer":{"value":0.0,"low":0.0,"high":0.0},"setup":{"value":0.06670380534088881,"low":0.012355279557635334,"high":0.3601211632808049},"overhead":{"value":0.06670380534088881,"low":0.012355279557635334,"high":0.3601211632808049},"factor":{"value":5.435991727985944,"low":3.863882344650046,"high":7.647749965173424},"speedup":{"value":2.1582396424364227,"low":0.7648753281041342,"high":6.089879203882406},"agree":true,"verdict":"worthwhile","cpu_cost":null,"gpu_cost":null,"groups":[{"group":"solve","factor":{"value":4.543176030237097,"low":4.1922290011512375,"high":4.923502135988466},"speedup":{"value":2.8764494931340914,"low":1.6113699301305182,"high":5.13473754960861}}]}],"forecasts":[],"warnings":[{"code":"noisy","message":"The repeats do not rule out another verdict.","remedy":"Raise --repeats."},{"code":"few-points","message":"A break-even size needs three sizes to be trusted.","remedy":"Repeat --size."}]}
\.
COPY public.roofline (id, environment, service, experiment, record) FROM stdin;
1	simulated	simulated-tasks	tasks	{"environment":"simulated","measured_at":"2026-12-27T11:39:09.936291Z","roofs":[{"unit":"core","name":"one core","flops":{"float64":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0},"float32":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0}},"bandwidth":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0},"host_to_device":null},{"unit":"host","name":"host of 8 cores","flops":{"float64":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0},"float32":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0}},"bandwidth":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0},"host_to_device":null}],"workloads":[{"service":"simulated-tasks","experiment":"tasks","version":"1.1","size":4,"dtype":"float64","intensity":0.01,"ridge":{"value":1.0,"low":0.5,"high":2.0},"bound":"memory-bound","flops_per_second":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"attainable":{"value":100000000.0,"low":50000000.0,"high":200000000.0},"saturates_at":{"value":0.001,"low":0.0005,"high":0.002},"workers_per_host":8}],"warnings":[{"code":"above-roof","message":"The workload ran faster than its roof allows: its data fits a cache, or its declared work is too high.","remedy":"Check workload.flops and workload.bytes, or raise size."}]}
\.
COPY public.schedule_alert (id, subject, route, service, experiment, title, body, raised_at, next_at, attempts, sent_at) FROM stdin;
2	failed 0 simulated-failure / failing	ad0a925d	simulated-failure	failing	simulated-failure / failing failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.\nhttp://127.0.0.1:8501/runs	2026-12-27 11:37:31.93806+00	2026-12-27 11:37:33.385094+00	1	2026-12-27 11:37:32.385094+00
1	failed 0 simulated-failure / failing	44c51873	simulated-failure	failing	simulated-failure / failing failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.\nhttp://127.0.0.1:8501/runs	2200-01-01 00:00:00+00	2200-01-01 00:00:00+00	5	\N
\.
COPY public.schedule_entry (key, folder, file, service, experiment, cron, timezone, grace, fault, listed_at) FROM stdin;
["simulated-failure", "failing"]	folder/nightly	folder/nightly/failing.toml	simulated-failure	failing	0 3 * * *	UTC	3600	\N	2200-01-01 00:00:00+00
"folder/nightly/invalid.toml"	folder/nightly	folder/nightly/invalid.toml	\N	\N	\N	UTC	0	folder/nightly/invalid.toml is not valid TOML: Invalid value (at end of document).	2200-01-01 00:00:00+00
["simulated-tasks", "tasks"]	folder/nightly	folder/nightly/tasks.toml	simulated-tasks	tasks	0 2 * * *	UTC	3600	\N	2200-01-01 00:00:00+00
\.
COPY public.schedule_slot (id, service, experiment, due_at, started_at, status, error, lease) FROM stdin;
1	simulated-failure	failing	2026-12-27 11:37:13.042097+00	2026-12-27 11:37:13.042097+00	failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.	3b169f564e6244ad9991f8c75112dacd
2	simulated-tasks	tasks	2026-12-27 11:37:13.042097+00	2026-12-27 11:37:31.890069+00	complete	\N	da32d8ca30a04d07b9c5f6c765ba788e
\.
COPY public.series (id, service_id, experiment, environment, mode, size, params, revision, metric, unit) FROM stdin;
68784686e17f	1	imported	imported	strong	\N	{}	1	time	s
edfb65e5d654	2	tasks	simulated	strong	4	{"seconds_per_item": 0.02}	1	time	s
13b279bf3e30	3	failing	simulated	strong	\N	{}	1	time	s
411d65fe3281	4	stalling	simulated	strong	\N	{}	1	throughput	rows/s
\.
COPY public.service (id, name, owner) FROM stdin;
1	simulated é	\N
2	simulated-tasks	nobody
3	simulated-failure	nobody
4	simulated-stall	nobody
\.
COPY public.sweep (id, uid, series_id, version_id, status, started_at, finished_at, error, excluded, experiment, rounds, hardware, libraries, startup_seconds, code, stop, lease, slot) FROM stdin;
2	551e74314f8843478ed97ba6383360d0	68784686e17f	2	complete	2026-12-27 11:36:02.798494+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
3	05ea1260f5b74e2e96e45a5c514f625c	68784686e17f	3	complete	2026-12-27 11:36:02.798494+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
4	4abdb0712af04564b535e017e65ee6e3	68784686e17f	4	complete	2026-12-27 11:36:12.539221+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
1	8beebfc932c74f9597ec1a685c5b8bc2	68784686e17f	1	complete	2026-12-27 11:36:02.798494+00	\N	\N	a noisy host	\N	\N	\N	\N	\N	\N	\N	\N	\N
5	7259189a7b7e4f27bac1a8d7946f23c6	edfb65e5d654	5	complete	2026-12-27 11:36:48.350929+00	2026-12-27 11:36:53.171141+00	\N	\N	{"service": "simulated-tasks", "name": "tasks", "owner": "nobody", "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": "1e9 * size", "bytes": "1e11 * size", "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 2], [2, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	7.743383966999772	e3b0c44298fc1c14	done	a662031c21e14331bde1ae544009c867	\N
6	718fa67e76044f97b35fce543fabcc4d	13b279bf3e30	6	failed	2026-12-27 11:37:28.503558+00	2026-12-27 11:37:29.560017+00	The command exited with 1.	\N	{"service": "simulated-failure", "name": "failing", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "false {workers}", "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 3 * * *", "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	5.712871396000082	e3b0c44298fc1c14	\N	3b169f564e6244ad9991f8c75112dacd	1
7	fcd9ddd76dc24c0dbd3ea4c13806e9a9	edfb65e5d654	7	complete	2026-12-27 11:37:49.568741+00	2026-12-27 11:37:54.425545+00	\N	\N	{"service": "simulated-tasks", "name": "tasks", "owner": "nobody", "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": "1e9 * size", "bytes": "1e11 * size", "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	7.695657860999745	e3b0c44298fc1c14	done	da32d8ca30a04d07b9c5f6c765ba788e	2
8	6a169baef3684b6bb238f41126defc95	411d65fe3281	8	interrupted	2026-12-27 11:39:56.86296+00	\N	\N	\N	{"service": "simulated-stall", "name": "stalling", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh stall.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "throughput", "pattern": "(.+)", "unit": "rows/s"}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 2], [2, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	5.282702250000057	9cbba14bfc937631	\N	b8ff9d94c8724d5c856dede0ec27a6a3	\N
9	6a19fef9c7954819b497b447c9b022b6	411d65fe3281	9	running	2026-12-27 11:40:17.542834+00	\N	\N	\N	{"service": "simulated-stall", "name": "stalling", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh stall.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "throughput", "pattern": "(.+)", "unit": "rows/s"}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 2], [2, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	6.621664514000258	9cbba14bfc937631	\N	c5f6b0bde641400e8027cbb65f630be8	\N
\.
COPY public.task (trial_id, number, key, group_number, worker, thread, submitted, start, stop, transfer_start, transfer_stop, transfer_seconds, spill_read_seconds, spill_write_seconds, cpu_seconds, lock_seconds, gc_seconds, output_bytes, failed, dependencies) FROM stdin;
55	0	process-f2ee2b1e-23b8-486b-ad23-91d761c58a65	0	0	0	0.052765607833862305	0.0687255859375	0.09205222129821777	\N	\N	0	0	0	0.00026818299999999996	0	0	28	f	\\x
55	1	process-52e57cd9-0e40-4556-b12a-71175f0cf75d	0	1	0	0.052765607833862305	0.07626962661743164	0.09647846221923828	\N	\N	0	0	0	0.00022071300000000004	0	0	28	f	\\x
55	2	process-8e2db3bf-bf8d-478e-9048-c8aaac08a3d6	0	1	0	0.052765607833862305	0.09798288345336914	0.11819577217102051	\N	\N	0	0	0	0.00019804100000000004	0	0	28	f	\\x
55	3	process-0c72205c-47a0-454b-94ea-3c19a50e4d19	0	0	0	0.052765607833862305	0.10453414916992188	0.12782049179077148	\N	\N	0	0	0	0.0006778289999999998	0	0.0004067400000167254	28	f	\\x
55	4	merge-67c7893d-3859-44b1-8945-2c68b593645a	1	1	0	0.052765607833862305	0.1681210994720459	0.1888267993927002	0.131561279296875	0.15125012397766113	0.019688844680786133	0	0	0.0007383590000000003	0	0.0003545159997884184	28	f	\\x02000000030000000000000001000000
56	0	process-4944cba6-8fa6-42be-b0ea-29ba0e6d2db8	0	0	0	0.01841449737548828	0.02625107765197754	0.047995567321777344	\N	\N	0	0	0	0.0001877990000000002	0	0	28	f	\\x
56	1	process-c672e8ab-6e45-4120-8401-82324cb8a304	0	1	0	0.01841449737548828	0.027471303939819336	0.04769468307495117	\N	\N	0	0	0	0.00022060199999999986	0	0	28	f	\\x
56	2	process-84e17da2-1fb4-4151-a8fb-754066525bac	0	0	0	0.01841449737548828	0.05572986602783203	0.07592034339904785	\N	\N	0	0	0	0.0001853190000000002	0	0	28	f	\\x
56	3	process-0f5d4c21-da45-4328-b850-099636884e47	0	1	0	0.01841449737548828	0.05558323860168457	0.0771629810333252	\N	\N	0	0	0	0.000278974	0	0	28	f	\\x
56	4	merge-54f6c209-c1d1-49c7-b17f-178f4b6fa970	1	1	0	0.01841449737548828	0.10210227966308594	0.12234377861022949	0.08632993698120117	0.09153556823730469	0.005205631256103516	0	0	0.00024085200000000017	0	0	28	f	\\x03000000020000000100000000000000
57	0	process-bfe8dc16-4753-41c4-8d4e-20b4d026ddde	0	0	0	0.01885366439819336	0.02637195587158203	0.0499873161315918	\N	\N	0	0	0	0.00020011399999999993	0	0	28	f	\\x
57	1	process-6ef9ddaa-8cc7-4e0f-935a-2ac32a9bde01	0	0	0	0.01885366439819336	0.051023244857788086	0.07122182846069336	\N	\N	0	0	0	0.0001855820000000001	0	0	28	f	\\x
57	2	process-c6bb45b0-4331-43ea-b450-f94eb39be1d5	0	0	0	0.01885366439819336	0.07806897163391113	0.10204005241394043	\N	\N	0	0	0	0.0002472889999999995	0	0	28	f	\\x
57	3	process-503e0397-d886-481d-8d79-8811f8dc8a71	0	0	0	0.01885366439819336	0.10616374015808105	0.12981915473937988	\N	\N	0	0	0	0.00022734099999999983	0	0	28	f	\\x
57	4	merge-cf4ac950-f216-45ab-b0fa-dbd48d21f0f9	1	0	0	0.01885366439819336	0.1417098045349121	0.1638169288635254	\N	\N	0	0	0	0.00022508699999999968	0	0	28	f	\\x02000000030000000100000000000000
58	0	process-9a0142d6-7e8c-4016-917b-b5a50389379b	0	0	0	0.024121522903442383	0.04387164115905762	0.06841588020324707	\N	\N	0	0	0	0.0004731300000000004	0	0.00030803999970885343	28	f	\\x
58	1	process-d2be5fbe-240e-40f5-ab78-22cb75a0029f	0	0	0	0.024121522903442383	0.08369040489196777	0.10767555236816406	\N	\N	0	0	0	0.00019051100000000085	0	0	28	f	\\x
58	2	process-d553cec3-195b-4b17-9505-b21ef3f2131f	0	0	0	0.024121522903442383	0.11168742179870605	0.1345202922821045	\N	\N	0	0	0	0.000173159	0	0	28	f	\\x
58	3	process-5b953406-f61f-4dd9-be16-8548944082f2	0	0	0	0.024121522903442383	0.13970088958740234	0.16366076469421387	\N	\N	0	0	0	0.00018700699999999945	0	0	28	f	\\x
58	4	merge-c62b274a-6830-4f53-b69f-55a35f1ab06b	1	0	0	0.024121522903442383	0.17702984809875488	0.19725418090820312	\N	\N	0	0	0	0.00021135700000000056	0	0	28	f	\\x02000000030000000100000000000000
59	0	process-1aba721d-4b12-4d32-985b-005d92947c33	0	1	0	0.03215384483337402	0.04207587242126465	0.06595277786254883	\N	\N	0	0	0	0.00022641900000000027	0	0	28	f	\\x
59	1	process-882c9d34-bdd0-41aa-9f81-14dc3037bfeb	0	0	0	0.03215384483337402	0.05822348594665527	0.08207511901855469	\N	\N	0	0	0	0.0005050589999999987	0	0	28	f	\\x
59	2	process-1eac323f-290b-4eea-b2f0-6e128101cb29	0	1	0	0.03215384483337402	0.0700082778930664	0.09021210670471191	\N	\N	0	0	0	0.0002127040000000002	0	0	28	f	\\x
59	3	process-f961dca3-7d5c-4181-b01c-3b2a3586aea2	0	0	0	0.03215384483337402	0.08611464500427246	0.10872817039489746	\N	\N	0	0	0	0.0004454960000000001	0	0	28	f	\\x
59	4	merge-dd64585d-2abd-419c-b921-2f647606fab5	1	1	0	0.03215384483337402	0.12957096099853516	0.14984393119812012	0.1149747371673584	0.12593340873718262	0.010958671569824219	0	0	0.00026803600000000014	0	0.00034684100000959006	28	f	\\x02000000030000000100000000000000
\.
COPY public.task_group (trial_id, number, name, tasks, compute_seconds, longest_seconds, transfer_seconds, spill_seconds, output_bytes) FROM stdin;
49	0	process	4	0.08311915397644043	0.02249908447265625	0	0	112
49	1	merge	1	0.021752357482910156	0.021752357482910156	0.019267559051513672	0	28
50	0	process	4	0.09364128112792969	0.029317855834960938	0	0	112
50	1	merge	1	0.0202481746673584	0.0202481746673584	0	0	28
51	0	process	4	0.09376859664916992	0.02673029899597168	0	0	112
51	1	merge	1	0.023958444595336914	0.023958444595336914	0.009154796600341797	0	28
52	0	process	4	0.1686258316040039	0.10142898559570312	0	0	112
52	1	merge	1	0.020248889923095703	0.020248889923095703	0.006829261779785156	0	28
53	0	process	4	0.08319306373596191	0.022600889205932617	0	0	112
53	1	merge	1	0.03154945373535156	0.03154945373535156	0	0	28
55	0	process	4	0.08703470230102539	0.023326635360717773	0	0	112
55	1	merge	1	0.020705699920654297	0.020705699920654297	0.019688844680786133	0	28
56	0	process	4	0.08373808860778809	0.021744489669799805	0	0	112
56	1	merge	1	0.020241498947143555	0.020241498947143555	0.005205631256103516	0	28
57	0	process	4	0.09144043922424316	0.023971080780029297	0	0	112
57	1	merge	1	0.02210712432861328	0.02210712432861328	0	0	28
58	0	process	4	0.0953221321105957	0.024544239044189453	0	0	112
58	1	merge	1	0.020224332809448242	0.020224332809448242	0	0	28
59	0	process	4	0.0905458927154541	0.02387690544128418	0	0	112
59	1	merge	1	0.02027297019958496	0.02027297019958496	0.010958671569824219	0	28
\.
COPY public.trace_summary (series_id, version, record) FROM stdin;
edfb65e5d654	1.0	{"graph_alpha":0.2960219421732308,"by_workers":[{"workers":1,"wall":0.2029922510000688,"breakdown":{"submit":0.03542828559875488,"compute":0.11474251747131348,"transfer":0.0,"spill":0.0,"idle_blocked":0.0,"idle_runnable":0.02472376823425293,"gather":0.0280976796957475},"trial":53,"work":0.11474251747131348,"span":0.05415034294128418,"parallelism":2.118961972147251,"critical_path":[{"group":"merge","seconds":0.03154945373535156},{"group":"process","seconds":0.022600889205932617}],"scaled_speedup":null,"tasks":5,"workers_used":1,"scheduler_cpu":0.01707924499999991,"scheduler_seconds_per_task":0.003415848999999982,"scheduler_saturates_at":6.7182429592943995},{"workers":2,"wall":0.1893428599996696,"breakdown":{"submit":0.0366055965423584,"compute":0.05886352062225342,"transfer":0.0045773983001708984,"spill":0.0,"idle_blocked":0.02802419662475586,"idle_runnable":0.01984727382659912,"gather":0.041424874083531904},"trial":51,"work":0.11772704124450684,"span":0.050688743591308594,"parallelism":2.3225480235555302,"critical_path":[{"group":"process","seconds":0.02673029899597168},{"group":"merge","seconds":0.023958444595336914}],"scaled_speedup":null,"tasks":5,"workers_used":2,"scheduler_cpu":0.014915667999999993,"scheduler_seconds_per_task":0.0029831335999999987,"scheduler_saturates_at":7.692750835652385}],"findings":[{"pattern":"coordinator","group":"process","seconds":0.05328924061490398,"move":"coarsen","evidence":"For 5 tasks the scheduler used 14.9 ms of CPU, and ready tasks waited 35.3 ms. The driver took 36.6 ms before or between tasks, and 41.4 ms after them."},{"pattern":"fan-in","group":"merge","seconds":0.011979222297668457,"move":"partition","evidence":"It takes in 4 results and runs alone for 24.0 ms."},{"pattern":"transfer","group":"merge","seconds":0.0045773983001708984,"move":"colocate","evidence":"Its tasks waited 9.15 ms in all for inputs from other workers."}],"warnings":[{"code":"overhead-dominates","message":"Only 0.3 of the fitted alpha of 1 is the graph's own. The rest belongs to the scheduler, the driver, transfers and contention.","remedy":"Where the findings blame the coordinator, measure a larger size."}]}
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
37	4	timed	ok	0	0	1	1	101.02568400525979	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
38	4	timed	ok	0	0	1	2	64.17469311471977	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
39	4	timed	ok	0	0	1	4	47.59940233990616	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
40	4	timed	ok	0	0	1	8	38.640150635412404	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
41	4	timed	ok	0	0	1	1	99.77393127506457	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
42	4	timed	ok	0	0	1	2	64.92996867516491	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
43	4	timed	ok	0	0	1	4	47.02266786272657	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
44	4	timed	ok	0	0	1	8	38.705089147566476	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
45	4	timed	ok	0	0	1	1	99.56832785604433	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
46	4	timed	ok	0	0	1	2	66.08899662900531	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
47	4	timed	ok	0	0	1	4	47.55365460116982	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
48	4	timed	ok	0	0	1	8	38.6817379795065	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
54	6	warm-up	failed	0	1	1	2	\N	22a5288a5f7a4d8c	2026-12-27 11:37:28.728431+00	0.019423624999944877	The command exited with 1.	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.47871744200028843	0.47871744200028843
49	5	warm-up	ok	0	1	1	2	0.1835361919997922	cb4013dc635249b4	2026-12-27 11:36:48.513304+00	0.1835361919997922	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	62881792	1	0.3808646900739838	0.01518021699999994	0.00930108900000004	0.009465932846069336	0.01767706871032715	0.04609179496765137	0.032056947767614474	1	0.019925594329833984	0.019925594329833984	\N	\N	0.8353234369997153	1.6706468739994307
50	5	timed	ok	1	1	1	1	0.21461187399972914	acf35a635cde45c1	2026-12-27 11:36:49.515084+00	0.21461187399972914	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	1	5	0	63168512	1	0.32904062340974044	0.016791350999999954	0.0071041979999999505	0.003877878189086914	0.02668309211730957	0.04639267921447754	0.035909281149997696	1	0.015709400177001953	0.015709400177001953	\N	\N	0.5419273409997913	0.5419273409997913
51	5	timed	ok	1	2	1	2	0.1893428599996696	a6e91173b7614597	2026-12-27 11:36:50.363381+00	0.1893428599996696	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	63172608	1	0.27606031040848916	0.014915667999999993	0.007830457000000068	0.0023500919342041016	0.0342555046081543	0.04115414619445801	0.041424874083531904	1	0.012453079223632812	0.012453079223632812	\N	\N	0.5999625330000526	1.1999250660001053
52	5	timed	ok	2	1	1	2	0.252289348999966	b4971fba16994972	2026-12-27 11:36:51.448488+00	0.252289348999966	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	63172608	1	0.46953929089608026	0.014827772999999933	0.009304245999999905	0.011539697647094727	0.025511503219604492	0.051598310470581055	0.028886133591640828	1	0.026455402374267578	0.026455402374267578	\N	\N	0.5130037710000579	1.0260075420001158
53	5	timed	ok	2	2	1	1	0.2029922510000688	99b0a5690c714215	2026-12-27 11:36:52.228495+00	0.2029922510000688	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	1	5	0	63172608	1	0.3107134666603775	0.01707924499999991	0.008739315999999997	0.0026793479919433594	0.03274893760681152	0.0402836799621582	0.0280976796957475	1	0.018976211547851562	0.018976211547851562	\N	\N	0.47078046800015727	0.47078046800015727
55	7	warm-up	ok	0	1	1	2	0.22526483899991945	62209e763d614f33	2026-12-27 11:37:49.795674+00	0.22526483899991945	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	62824448	1	0.35309613425841324	0.01921246700000001	0.012596928000000007	0.024880170822143555	0.02788543701171875	0.0687255859375	0.03643803960721925	1	0.042150020599365234	0.042150020599365234	\N	\N	1.1292958869998984	2.2585917739997967
56	7	timed	ok	1	1	1	2	0.15066117700007453	b5660a6ce083454e	2026-12-27 11:37:51.094402+00	0.15066117700007453	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	63107072	1	0.34307466575322443	0.013133512999999875	0.007426249000000107	0.006795406341552734	0.011619091033935547	0.02625107765197754	0.02831739838984504	1	0.013783454895019531	0.013783454895019531	\N	\N	0.41725741500022195	0.8345148300004439
57	7	timed	ok	1	2	1	1	0.194032473000334	41288fbb522a4c9d	2026-12-27 11:37:51.717571+00	0.194032473000334	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	1	5	0	63115264	1	0.3099602402946309	0.013675996999999995	0.007871775999999997	0.0073854923248291016	0.011468172073364258	0.02637195587158203	0.030215544136808603	1	0.013580560684204102	0.013580560684204102	\N	\N	0.4055725929997607	0.4055725929997607
58	7	timed	ok	2	1	1	1	0.21691850800016255	a2368baf572c4369	2026-12-27 11:37:52.422655+00	0.21691850800016255	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	1	5	0	63115264	1	0.42573871513013756	0.015411722000000072	0.008164158000000032	0.0024580955505371094	0.021663427352905273	0.04387164115905762	0.01966432709195942	1	0.0159609317779541	0.0159609317779541	\N	\N	0.46394994499996756	0.46394994499996756
59	7	timed	ok	2	2	1	2	0.186063768999702	bc8a43b1ff5a47c1	2026-12-27 11:37:53.211613+00	0.186063768999702	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	63115264	1	0.40302669962012616	0.017411905000000116	0.012509836999999857	0.00946664810180664	0.022687196731567383	0.04207587242126465	0.03621983780158189	1	0.027873516082763672	0.027873516082763672	\N	\N	0.5118115099999159	1.0236230199998317
60	8	warm-up	ok	0	1	1	2	200	3b4bd91f0d5e4f5f	2026-12-27 11:39:57.040459+00	0.01976067600025999	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.5546848680000949	0.5546848680000949
61	8	timed	ok	1	1	1	1	100	20594435cbe44f72	2026-12-27 11:39:57.703393+00	0.031656941999699484	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.2227108940001017	0.2227108940001017
62	8	timed	ok	1	2	1	2	200	61a7d99301ab412d	2026-12-27 11:39:58.119923+00	0.01548635800008924	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.16386562300021978	0.16386562300021978
63	9	warm-up	ok	0	1	1	2	200	71452fe48d564f15	2026-12-27 11:40:17.735047+00	0.019234084999879997	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.49989861599988217	0.49989861599988217
64	9	timed	ok	1	1	1	1	100	ee66d85ba70e49f5	2026-12-27 11:40:18.375438+00	0.024190958999952272	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.20786041500014107	0.20786041500014107
65	9	timed	ok	1	2	1	2	200	9b04247679a349a0	2026-12-27 11:40:18.855404+00	0.016117584999847168	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.32804528399992705	0.32804528399992705
\.
COPY public.version (id, service_id, label, released_at, candidate, appearance, "position") FROM stdin;
1	1	1.0	2026-01-01 00:00:00+00	f	1	1
2	1	1.1	2026-02-01 00:00:00+00	f	2	2
3	1	1.2	2026-03-01 00:00:00+00	f	3	3
4	1	pr-7	\N	t	4	\N
5	2	1.0	\N	f	1	1
6	3	1.1	\N	f	1	1
7	2	1.1	\N	f	2	2
8	4	1.0	\N	f	1	1
9	4	1.1	\N	f	2	2
\.
SELECT pg_catalog.setval('public.mark_id_seq', 2, true);
SELECT pg_catalog.setval('public.offload_id_seq', 1, true);
SELECT pg_catalog.setval('public.roofline_id_seq', 1, true);
SELECT pg_catalog.setval('public.schedule_alert_id_seq', 2, true);
SELECT pg_catalog.setval('public.schedule_slot_id_seq', 2, true);
SELECT pg_catalog.setval('public.service_id_seq', 4, true);
SELECT pg_catalog.setval('public.sweep_id_seq', 9, true);
SELECT pg_catalog.setval('public.trial_id_seq', 65, true);
SELECT pg_catalog.setval('public.version_id_seq', 9, true);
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
