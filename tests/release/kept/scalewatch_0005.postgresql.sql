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
CREATE TABLE public.bisect_visit (
    id integer NOT NULL,
    uid character varying NOT NULL,
    bisection character varying NOT NULL,
    service character varying NOT NULL,
    experiment character varying NOT NULL,
    visited_at timestamp with time zone NOT NULL,
    commit_hash character varying NOT NULL,
    environment character varying,
    pairs json,
    trials integer NOT NULL,
    timed_out boolean NOT NULL,
    error character varying,
    confirms boolean
);
CREATE SEQUENCE public.bisect_visit_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.bisect_visit_id_seq OWNED BY public.bisect_visit.id;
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
    unit character varying NOT NULL,
    noun character varying DEFAULT 'worker'::character varying NOT NULL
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
    "position" integer,
    commit_hash character varying,
    grew_from character varying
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
    sent_at timestamp with time zone,
    owner character varying,
    version character varying,
    link character varying,
    environment character varying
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
    slot integer,
    candidate boolean DEFAULT false NOT NULL,
    is_current boolean DEFAULT true NOT NULL,
    commit_hash character varying,
    committed_at timestamp with time zone,
    dirty boolean,
    experiment_file character varying,
    same_code_as character varying,
    interleaving character varying,
    dated boolean DEFAULT true NOT NULL,
    verifies boolean DEFAULT false NOT NULL,
    origin character varying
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
    output_bytes bigint NOT NULL,
    source_file character varying,
    source_line integer,
    source_kind character varying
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
    worker_seconds double precision,
    latency_seconds double precision,
    latency_statistic character varying
);
CREATE VIEW public.task_groups AS
 SELECT service.name AS service,
    series.experiment,
    version.label AS version,
    version."position" AS version_order,
    sweep.candidate,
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
    task_group.output_bytes,
    sweep.is_current AS current_sweep,
    task_group.source_file,
    task_group.source_line,
    task_group.source_kind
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
    sweep.candidate,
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
    trial.foreign_cpu_share,
    sweep.is_current AS current_sweep,
    sweep.commit_hash,
    sweep.committed_at,
    sweep.dirty,
    sweep.verifies,
    trial.latency_seconds,
    trial.latency_statistic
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
ALTER TABLE ONLY public.bisect_visit ALTER COLUMN id SET DEFAULT nextval('public.bisect_visit_id_seq'::regclass);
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
scalewatch_0005
\.
COPY public.bisect_visit (id, uid, bisection, service, experiment, visited_at, commit_hash, environment, pairs, trials, timed_out, error, confirms) FROM stdin;
1	b61050acdb1649439a64fd4782000880	2c6d0cd0da45b5e439ad088845212f98	simulated-commits	job	2026-12-29 17:44:01.265082+00	04275477d80c437f04d514c2b2dab2e68d37fbb7	simulated	[[10.0, 1.6875], [10.0, 1.6875], [10.0, 1.6875]]	6	f	\N	\N
2	5e195cccc5a3452f884d379016f77e4a	2c6d0cd0da45b5e439ad088845212f98	simulated-commits	job	2026-12-29 17:44:03.574101+00	1249304b2f6e75c448b0bff565479ff7a970c58e	simulated	[[12.0, 3.6], [12.0, 3.6], [12.0, 3.6]]	6	f	\N	\N
3	ee9fc62d4806449e9bb7861da8bfe619	2c6d0cd0da45b5e439ad088845212f98	simulated-commits	job	2026-12-29 17:44:05.256042+00	fd347f591d8524309e7272e2c9f85c8d6cfd53c6	simulated	[]	1	f	The command exited with 1.	\N
4	c6f4f4f84f6047829abde94777acc476	2c6d0cd0da45b5e439ad088845212f98	simulated-commits	job	2026-12-29 17:44:07.386963+00	ed27265f17eb7f6d61f5dd284efded549e12edf3	simulated	[[12.0, 2.025], [12.0, 2.025]]	4	f	\N	\N
5	e47852c97e59484a89b1a33da882e8d8	2c6d0cd0da45b5e439ad088845212f98	simulated-commits	job	2026-12-29 17:44:13.399645+00	ed27265f17eb7f6d61f5dd284efded549e12edf3	simulated	[[12.0, 2.025], [12.0, 2.025], [12.0, 2.025], [12.0, 2.025]]	8	f	\N	\N
6	c85aed970c804517b228332a45c802b4	2c6d0cd0da45b5e439ad088845212f98	simulated-commits	job	2026-12-29 17:44:13.419684+00	1249304b2f6e75c448b0bff565479ff7a970c58e	simulated	[[12.0, 3.6], [12.0, 3.6], [12.0, 3.6], [12.0, 3.6]]	8	f	\N	t
\.
COPY public.drift (service_id, method, briefs, record) FROM stdin;
2	3.3 forms 4 4	[{"experiment":"recorded","series":"25dc136cfbde","environment":"Spark, 2 threads per worker","current":true,"status":"unknown","measured_at":"2025-06-15T15:06:40Z","metric":"time","unit":"s","alpha":{"value":null,"low":null,"high":null},"trend":[],"ceiling":null,"currency":null,"changes":[],"breaks":[],"warnings":[{"code":"few-points","message":"unversioned has no earlier release in this series to be compared with.","remedy":"Measure one with `scalewatch run FILE --version V`."}],"basis":{"newest":"unversioned","dated":"2025-06-15T15:06:40Z","failed_check":null,"is_in_doubt":false,"is_comparable":false,"is_muted":false,"measured_between":["2025-06-15T15:06:40Z","2025-06-15T15:06:40Z"]}}]	[{"service":"simulated-spark","experiment":"recorded","series":{"service":"simulated-spark","experiment":"recorded","environment":"Spark, 2 threads per worker","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s","noun":"worker"},"measured_at":"2025-06-15T15:06:40Z","metric":"time","unit":"s","currency":null,"status":"unknown","muted":null,"current":true,"versions":[{"version":"unversioned","commit":null,"released_at":null,"measured_at":"2025-06-15T15:06:40Z","sweeps":[5],"current_sweeps":[5],"predecessor":null,"branch":false,"workers":[2],"law":null,"alpha":{"value":null,"low":null,"high":null},"beta":{"value":null,"low":null,"high":null},"speed":{"value":null,"low":null,"high":null},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":null,"peak":null}],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"few-points","message":"unversioned has no earlier release in this series to be compared with.","remedy":"Measure one with `scalewatch run FILE --version V`."}],"basis":{"newest":"unversioned","dated":"2025-06-15T15:06:40Z","failed_check":null,"is_in_doubt":false,"is_comparable":false,"is_muted":false,"measured_between":["2025-06-15T15:06:40Z","2025-06-15T15:06:40Z"]},"experiment_file":null}]
3	3.3 forms 4 4	[{"experiment":"imported","series":"03c203a49b2e","environment":"imported","current":true,"status":"unknown","measured_at":"2026-12-29T17:43:18.976963Z","metric":"throughput","unit":"req/s","alpha":{"value":0.05600380702164455,"low":0.0107332361366341,"high":0.07479407636279069},"trend":[0.05600380702164455],"ceiling":{"value":16.20519755614644,"low":14.800727681042428,"high":17.850773975417777},"currency":null,"changes":[],"breaks":[],"warnings":[{"code":"few-points","message":"unversioned has no earlier release in this series to be compared with.","remedy":"Measure one with `scalewatch run FILE --version V`."}],"basis":{"newest":"unversioned","dated":"2026-12-29T17:43:18.976963Z","failed_check":null,"is_in_doubt":false,"is_comparable":false,"is_muted":false,"measured_between":null}}]	[{"service":"simulated-load","experiment":"imported","series":{"service":"simulated-load","experiment":"imported","environment":"imported","mode":"strong","size":null,"params":{},"revision":1,"metric":"throughput","unit":"req/s","noun":"connection"},"measured_at":"2026-12-29T17:43:18.976963Z","metric":"throughput","unit":"req/s","currency":null,"status":"unknown","muted":null,"current":true,"versions":[{"version":"unversioned","commit":null,"released_at":null,"measured_at":"2026-12-29T17:43:18.976963Z","sweeps":[6],"current_sweeps":[6],"predecessor":null,"branch":false,"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.05600380702164455,"low":0.0107332361366341,"high":0.07479407636279069},"beta":{"value":0.0007003616617637159,"low":0.0,"high":0.006084225098432429},"speed":{"value":100.1588392810609,"low":95.95725760147222,"high":104.54439129339475},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":16.20519755614644,"low":14.800727681042428,"high":17.850773975417777},"peak":null}],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"few-points","message":"unversioned has no earlier release in this series to be compared with.","remedy":"Measure one with `scalewatch run FILE --version V`."}],"basis":{"newest":"unversioned","dated":"2026-12-29T17:43:18.976963Z","failed_check":null,"is_in_doubt":false,"is_comparable":false,"is_muted":false,"measured_between":null},"experiment_file":null}]
1	3.3 forms 4 4	[{"experiment":"imported","series":"68784686e17f","environment":"imported","current":true,"status":"stable","measured_at":"2026-12-29T17:43:12.610040Z","metric":"time","unit":"s","alpha":{"value":0.1477956736231667,"low":0.1376968205150194,"high":0.15183658039471154},"trend":[0.04886813668313733,0.1477956736231667],"ceiling":{"value":6.74942626030842,"low":6.596455770529556,"high":6.907908122203318},"currency":null,"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.04886813668313733,"after":0.1477956736231667,"change":{"value":0.09892753694002937,"low":0.08869225140590992,"high":0.10439356872939567},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","branch":false,"effect":{"workers":8,"time_change":{"value":0.5139360488320845,"low":0.4914649111219628,"high":0.5367457476616948},"ceiling_before":20.296856200422937,"ceiling_after":6.74942626030842,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":16.871329401030565,"value_after":25.54211377194079,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-03-01T00:00:00Z","first_seen":"2026-03-01T00:00:00Z","is_controlled":false,"sweeps_before":[2],"sweeps_after":[3],"cause":null}],"breaks":[],"warnings":[],"basis":{"newest":"1.2","dated":"2026-03-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true,"is_muted":false,"measured_between":["2026-02-01T00:00:00Z","2026-03-01T00:00:00Z"]}}]	[{"service":"simulated é","experiment":"imported","series":{"service":"simulated é","experiment":"imported","environment":"imported","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s","noun":"worker"},"measured_at":"2026-12-29T17:43:12.610040Z","metric":"time","unit":"s","currency":null,"status":"stable","muted":null,"current":true,"versions":[{"version":"1.1","commit":null,"released_at":"2026-02-01T00:00:00Z","measured_at":"2026-12-29T17:43:12.610040Z","sweeps":[2],"current_sweeps":[2],"predecessor":null,"branch":false,"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.04886813668313733,"low":0.04518729765024739,"high":0.05053374043704129},"beta":{"value":0.000059861503862512106,"low":0.0,"high":0.0005762860936008474},"speed":{"value":100.28711466587468,"low":100.06740614974463,"high":100.50730557516269},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":20.296856200422937,"low":19.816381564014378,"high":20.79853584606834},"peak":null},{"version":"1.2","commit":null,"released_at":"2026-03-01T00:00:00Z","measured_at":"2026-12-29T17:43:12.610040Z","sweeps":[3],"current_sweeps":[3],"predecessor":"1.1","branch":false,"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.1477956736231667,"low":0.1376968205150194,"high":0.15183658039471154},"beta":{"value":0.0000515845277262961,"low":0.0,"high":0.0013860291741595882},"speed":{"value":100.32765281636169,"low":99.68278113983446,"high":100.97669632150797},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":6.74942626030842,"low":6.596455770529556,"high":6.907908122203318},"peak":null}],"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.04886813668313733,"after":0.1477956736231667,"change":{"value":0.09892753694002937,"low":0.08869225140590992,"high":0.10439356872939567},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","branch":false,"effect":{"workers":8,"time_change":{"value":0.5139360488320845,"low":0.4914649111219628,"high":0.5367457476616948},"ceiling_before":20.296856200422937,"ceiling_after":6.74942626030842,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":16.871329401030565,"value_after":25.54211377194079,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-03-01T00:00:00Z","first_seen":"2026-03-01T00:00:00Z","is_controlled":false,"sweeps_before":[2],"sweeps_after":[3],"cause":null}],"checks":[],"breaks":[],"marks":[{"action":"mute","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"pr-7","sweep":null,"reason":"flaky","marked_at":"2026-12-29T17:43:20.890984Z"},{"action":"unmute","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"pr-7","sweep":null,"reason":"mended","marked_at":"2026-12-29T17:43:22.732278Z"},{"action":"exclude","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.0","sweep":1,"reason":"a noisy host","marked_at":"2026-12-29T17:43:24.647731Z"},{"action":"accept","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.2","sweep":null,"reason":"planned","marked_at":"2026-12-29T17:43:26.625299Z"}],"warnings":[],"basis":{"newest":"1.2","dated":"2026-03-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true,"is_muted":false,"measured_between":["2026-02-01T00:00:00Z","2026-03-01T00:00:00Z"]},"experiment_file":null}]
5	3.3 forms 4 4	[{"experiment":"job","series":"534b6b52ce41","environment":"simulated","current":true,"status":"worse","measured_at":"2026-12-29T17:43:44.202043Z","metric":"time","unit":"s","alpha":{"value":0.20000000000000018,"low":0.19999999649521863,"high":0.2000000007544894},"trend":[0.04999999999999998,0.20000000000000018],"ceiling":{"value":4.999999999999996,"low":4.999999982536331,"high":5.00000001746366},"currency":null,"changes":[{"version":"v2","since":"v1","sweep":9,"parameter":"speed","kind":"step","before":10.000000000000002,"after":11.999999999999995,"change":{"value":1.999999999999993,"low":1.9999999749606239,"high":2.000000025039361},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":null,"branch":false,"effect":{"workers":8,"time_change":{"value":1.1333333333333333,"low":1.133333333333332,"high":1.1333333333333346},"ceiling_before":20.000000000000007,"ceiling_after":4.999999999999996,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":1.6875000000000002,"value_after":3.6000000000000005,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-01-01T00:00:00Z","first_seen":"2026-12-29T17:43:44.202043Z","is_controlled":true,"sweeps_before":[8],"sweeps_after":[9],"cause":null},{"version":"v2","since":"v1","sweep":9,"parameter":"alpha","kind":"step","before":0.04999999999999998,"after":0.20000000000000018,"change":{"value":0.1500000000000002,"low":0.14999999647124165,"high":0.1500000031938389},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":null,"branch":false,"effect":{"workers":8,"time_change":{"value":1.1333333333333333,"low":1.133333333333332,"high":1.1333333333333346},"ceiling_before":20.000000000000007,"ceiling_after":4.999999999999996,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":1.6875000000000002,"value_after":3.6000000000000005,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-01-01T00:00:00Z","first_seen":"2026-12-29T17:43:44.202043Z","is_controlled":true,"sweeps_before":[8],"sweeps_after":[9],"cause":null}],"breaks":[],"warnings":[{"code":"host-saturated","message":"Version v2: The host's CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."}],"basis":{"newest":"v2","dated":"2026-01-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true,"is_muted":false,"measured_between":["2026-12-29T17:43:42.978694Z","2026-12-29T17:43:44.202043Z"]}}]	[{"service":"simulated-commits","experiment":"job","series":{"service":"simulated-commits","experiment":"job","environment":"simulated","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s","noun":"worker"},"measured_at":"2026-12-29T17:43:44.202043Z","metric":"time","unit":"s","currency":null,"status":"worse","muted":null,"current":true,"versions":[{"version":"v1","commit":"04275477d80c437f04d514c2b2dab2e68d37fbb7","released_at":"2026-01-01T00:00:00Z","measured_at":"2026-12-29T17:43:42.978694Z","sweeps":[8],"current_sweeps":[8],"predecessor":null,"branch":false,"workers":[1,2,8],"law":"usl","alpha":{"value":0.04999999999999998,"low":0.04999999689655804,"high":0.05000000041066187},"beta":{"value":0.0,"low":0.0,"high":3.657690317638652e-10},"speed":{"value":10.000000000000002,"low":9.99999998397019,"high":10.000000016029816},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":20.000000000000007,"low":19.999999847914886,"high":20.000000152085132},"peak":null},{"version":"v2","commit":"1249304b2f6e75c448b0bff565479ff7a970c58e","released_at":"2026-01-01T00:00:00Z","measured_at":"2026-12-29T17:43:44.202043Z","sweeps":[9],"current_sweeps":[9],"predecessor":"v1","branch":false,"workers":[1,2,8],"law":"usl","alpha":{"value":0.20000000000000018,"low":0.19999999649521863,"high":0.2000000007544894},"beta":{"value":0.0,"low":0.0,"high":4.0448993628064763e-10},"speed":{"value":11.999999999999995,"low":11.999999980764219,"high":12.00000001923577},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":4.999999999999996,"low":4.999999982536331,"high":5.00000001746366},"peak":null}],"changes":[{"version":"v2","since":"v1","sweep":9,"parameter":"speed","kind":"step","before":10.000000000000002,"after":11.999999999999995,"change":{"value":1.999999999999993,"low":1.9999999749606239,"high":2.000000025039361},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":null,"branch":false,"effect":{"workers":8,"time_change":{"value":1.1333333333333333,"low":1.133333333333332,"high":1.1333333333333346},"ceiling_before":20.000000000000007,"ceiling_after":4.999999999999996,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":1.6875000000000002,"value_after":3.6000000000000005,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-01-01T00:00:00Z","first_seen":"2026-12-29T17:43:44.202043Z","is_controlled":true,"sweeps_before":[8],"sweeps_after":[9],"cause":null},{"version":"v2","since":"v1","sweep":9,"parameter":"alpha","kind":"step","before":0.04999999999999998,"after":0.20000000000000018,"change":{"value":0.1500000000000002,"low":0.14999999647124165,"high":0.1500000031938389},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":null,"branch":false,"effect":{"workers":8,"time_change":{"value":1.1333333333333333,"low":1.133333333333332,"high":1.1333333333333346},"ceiling_before":20.000000000000007,"ceiling_after":4.999999999999996,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":1.6875000000000002,"value_after":3.6000000000000005,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-01-01T00:00:00Z","first_seen":"2026-12-29T17:43:44.202043Z","is_controlled":true,"sweeps_before":[8],"sweeps_after":[9],"cause":null}],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"host-saturated","message":"Version v2: The host's CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."}],"basis":{"newest":"v2","dated":"2026-01-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true,"is_muted":false,"measured_between":["2026-12-29T17:43:42.978694Z","2026-12-29T17:43:44.202043Z"]},"experiment_file":"job.toml"}]
6	3.3 forms 4 4	[{"experiment":"failing","series":"13b279bf3e30","environment":"simulated","current":true,"status":"unknown","measured_at":null,"metric":"time","unit":"s","alpha":{"value":null,"low":null,"high":null},"trend":[],"ceiling":null,"currency":null,"changes":[],"breaks":[],"warnings":[{"code":"trials-failed","message":"Version 1.1 has no successful trial.","remedy":"Mend the failure, and measure it again."}],"basis":{"newest":null,"dated":"2026-12-29T17:44:18.965537Z","failed_check":null,"is_in_doubt":true,"is_comparable":false,"is_muted":false,"measured_between":["2026-12-29T17:44:18.965537Z","2026-12-29T17:44:18.965537Z"]}}]	[{"service":"simulated-failure","experiment":"failing","series":{"service":"simulated-failure","experiment":"failing","environment":"simulated","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s","noun":"worker"},"measured_at":null,"metric":"time","unit":"s","currency":null,"status":"unknown","muted":null,"current":true,"versions":[],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"trials-failed","message":"Version 1.1 has no successful trial.","remedy":"Mend the failure, and measure it again."}],"basis":{"newest":null,"dated":"2026-12-29T17:44:18.965537Z","failed_check":null,"is_in_doubt":true,"is_comparable":false,"is_muted":false,"measured_between":["2026-12-29T17:44:18.965537Z","2026-12-29T17:44:18.965537Z"]},"experiment_file":null}]
4	3.3 forms 4 4	[{"experiment":"tasks","series":"edfb65e5d654","environment":"simulated","current":true,"status":"unknown","measured_at":"2026-12-29T17:44:22.987760Z","metric":"time","unit":"s","alpha":{"value":0.3916906302126784,"low":0.06573325683429315,"high":0.8176144134657648},"trend":[0.5403140127362139,0.3916906302126784],"ceiling":{"value":2.553035285671818,"low":1.2230704150152216,"high":15.212999448983613},"currency":null,"changes":[],"breaks":[],"warnings":[{"code":"noisy","message":"The trials of 1.1 scatter too much for a change to show.","remedy":"Use more repeats, or a quieter machine."}],"basis":{"newest":"1.1","dated":"2026-12-29T17:44:22.987760Z","failed_check":null,"is_in_doubt":false,"is_comparable":false,"is_muted":false,"measured_between":["2026-12-29T17:43:32.523955Z","2026-12-29T17:44:22.987760Z"]}}]	[{"service":"simulated-tasks","experiment":"tasks","series":{"service":"simulated-tasks","experiment":"tasks","environment":"simulated","mode":"strong","size":4.0,"params":{"seconds_per_item":0.02},"revision":1,"metric":"time","unit":"s","noun":"worker"},"measured_at":"2026-12-29T17:44:22.987760Z","metric":"time","unit":"s","currency":null,"status":"unknown","muted":null,"current":true,"versions":[{"version":"1.0","commit":null,"released_at":null,"measured_at":"2026-12-29T17:43:32.523955Z","sweeps":[7],"current_sweeps":[7],"predecessor":null,"branch":false,"workers":[1,2],"law":"amdahl","alpha":{"value":0.5403140127362139,"low":0.0,"high":1.0},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.1384457055776917,"low":0.07493730246619326,"high":0.2557766661210132},"scheduler_seconds_per_task":{"value":0.0026800505375227687,"low":0.002455876735786944,"high":0.00292468704923601},"ceiling":{"value":1.8507756164528881,"low":1.0,"high":null},"peak":null},{"version":"1.1","commit":null,"released_at":null,"measured_at":"2026-12-29T17:44:22.987760Z","sweeps":[16],"current_sweeps":[16],"predecessor":"1.0","branch":false,"workers":[1,2],"law":"amdahl","alpha":{"value":0.3916906302126784,"low":0.06573325683429315,"high":0.8176144134657648},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.12775407096250224,"low":0.10943519042415017,"high":0.14913943663125676},"scheduler_seconds_per_task":{"value":0.0027910034537841394,"low":0.002236224606478109,"high":0.0034834158681865176},"ceiling":{"value":2.553035285671818,"low":1.2230704150152216,"high":15.212999448983613},"peak":null}],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"noisy","message":"The trials of 1.1 scatter too much for a change to show.","remedy":"Use more repeats, or a quieter machine."}],"basis":{"newest":"1.1","dated":"2026-12-29T17:44:22.987760Z","failed_check":null,"is_in_doubt":false,"is_comparable":false,"is_muted":false,"measured_between":["2026-12-29T17:43:32.523955Z","2026-12-29T17:44:22.987760Z"]},"experiment_file":null}]
\.
COPY public.fit (series_id, version_id, method, measured_at, trials, min_workers, max_workers, law, warnings, amdahl_alpha, amdahl_alpha_low, amdahl_alpha_high, ceiling, ceiling_low, ceiling_high, usl_alpha, usl_alpha_low, usl_alpha_high, usl_beta, usl_beta_low, usl_beta_high, peak, peak_low, peak_high, single_worker, single_worker_low, single_worker_high, record) FROM stdin;
68784686e17f	2	2003	2026-12-29 17:43:12.61004+00	12	1	8	usl		0.04926871384047952	0.04808030754669856	0.050463299607429506	20.296856200422937	19.816381564014378	20.79853584606834	0.04886813668313733	0.04518729765024739	0.05053374043704129	5.9861503862512106e-05	0	0.0005762860936008474	126.05107502700298	40.710030518507416	\N	100.28711466587468	100.06740614974463	100.50730557516269	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.17294146759635,100.45370406767017,100.18245244038002],"outliers":[],"typical":{"value":100.26943364781853,"low":100.02814344734927,"high":100.51130589408845},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[52.71611837567378,52.61730418056063,52.577266582978154],"outliers":[],"typical":{"value":52.636824924425454,"low":52.45063199989518,"high":52.823678809631005},"speedup":{"value":1.904929368209095,"low":1.8967840813709345,"high":1.9131096330388613},"efficiency":{"value":0.9524646841045475,"low":0.9483920406854672,"high":0.9565548165194306},"karp_flatt":{"value":0.0499076938901335,"low":0.04541839393862568,"high":0.05441627206954647}},{"workers":4,"values":[28.797539590995854,28.672916494312677,28.75408598751458],"outliers":[],"typical":{"value":28.741536872853928,"low":28.591915769720302,"high":28.891940941168453},"speedup":{"value":3.4886594301267837,"low":3.4686620735864007,"high":3.5087720744236908},"efficiency":{"value":0.8721648575316959,"low":0.8671655183966002,"high":0.8771930186059227},"karp_flatt":{"value":0.048857407849126476,"low":0.04666665100658163,"high":0.05106079473309485}},{"workers":8,"values":[16.765403549846937,16.924103142308066,16.921192013916464],"outliers":[],"typical":{"value":16.871329401030565,"low":16.741055222625146,"high":17.002617336414467},"speedup":{"value":5.943185107967467,"low":5.895137213422681,"high":5.991624613442856},"efficiency":{"value":0.7428981384959333,"low":0.7368921516778352,"high":0.748953076680357},"karp_flatt":{"value":0.049439937259884346,"low":0.04788530457406294,"high":0.05100724086830514}}],"amdahl":{"alpha":{"value":0.04926871384047952,"low":0.04808030754669856,"high":0.050463299607429506},"ceiling":{"value":20.296856200422937,"low":19.816381564014378,"high":20.79853584606834},"single_worker":{"value":100.27725937990895,"low":100.08717038380318,"high":100.46770939957351},"band":{"log_t1":4.607938943238818,"spread":[3.6002524670192485e-6,-1.202298077864375e-6,0.0,-1.202298077864375e-6,1.4199681420984947e-6,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.04886813668313733,"low":0.04518729765024739,"high":0.05053374043704129},"beta":{"value":0.000059861503862512106,"low":0.0,"high":0.0005762860936008474},"peak":{"value":126.05107502700298,"low":40.710030518507416,"high":null},"single_worker":{"value":100.28711466587468,"low":100.06740614974463,"high":100.50730557516269},"band":{"log_t1":4.608037218777737,"spread":[4.810119088472532e-6,-4.29320083617757e-6,4.3742468142496955e-7,-4.29320083617757e-6,0.00001354857598604612,-1.7840321515751456e-6,4.3742468142496955e-7,-1.7840321515751456e-6,2.66694356886408e-7]}},"forecasts":[],"warnings":[],"lacks_fit":false,"sweeps":[2],"earlier_sweeps":0}
68784686e17f	3	2003	2026-12-29 17:43:12.61004+00	12	1	8	usl		0.14816074158491574	0.14476162425869732	0.15159655954453874	6.74942626030842	6.596455770529556	6.907908122203318	0.1477956736231667	0.1376968205150194	0.15183658039471154	5.15845277262961e-05	0	0.0013860291741595882	128.53225824364222	24.935409720036024	\N	100.32765281636169	99.68278113983446	100.97669632150797	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.09457138145362,100.90391454613416,100.14070423054527],"outliers":[],"typical":{"value":100.37474618497258,"low":99.65209528472693,"high":101.10263756031446},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[57.349906061953824,57.82989041187007,57.34099618598961],"outliers":[],"typical":{"value":57.503752477325264,"low":57.003747418729695,"high":58.00814330124228},"speedup":{"value":1.7455338453703886,"low":1.7258602846782662,"high":1.765431670444595},"efficiency":{"value":0.8727669226851943,"low":0.8629301423391331,"high":0.8827158352222975},"karp_flatt":{"value":0.14578127791937234,"low":0.13286740771809824,"high":0.15884235691351956}},{"workers":4,"values":[36.17520949242554,36.19106507074989,36.42761783041952],"outliers":[],"typical":{"value":36.26386368868167,"low":35.884873033385304,"high":36.64685697530037},"speedup":{"value":2.7678999415691217,"low":2.732831039202027,"high":2.8034188636760358},"efficiency":{"value":0.6919749853922804,"low":0.6832077598005067,"high":0.7008547159190089},"karp_flatt":{"value":0.14837964816175173,"low":0.14227641254137868,"high":0.15456120321388767}},{"workers":8,"values":[25.31408855295978,25.72433601215894,25.585240819132792],"outliers":[],"typical":{"value":25.54211377194079,"low":25.217555542518046,"high":25.870849172465967},"speedup":{"value":3.929774453328093,"low":3.8724744607076445,"high":3.9879222989654215},"efficiency":{"value":0.4912218066660116,"low":0.48405930758845556,"high":0.4984902873706777},"karp_flatt":{"value":0.14796289183702813,"low":0.14372244851394075,"high":0.15226607989183316}}],"amdahl":{"alpha":{"value":0.14816074158491574,"low":0.14476162425869732,"high":0.15159655954453874},"ceiling":{"value":6.74942626030842,"low":6.596455770529556,"high":6.907908122203318},"single_worker":{"value":100.31712551976682,"low":99.77051006779854,"high":100.86673572892465},"band":{"log_t1":4.60833642336173,"spread":[0.000029852826462872658,-0.000012620155097449196,0.0,-0.000012620155097449196,0.000011682490914797566,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.1477956736231667,"low":0.1376968205150194,"high":0.15183658039471154},"beta":{"value":0.0000515845277262961,"low":0.0,"high":0.0013860291741595882},"peak":{"value":128.53225824364222,"low":24.935409720036024,"high":null},"single_worker":{"value":100.32765281636169,"low":99.68278113983446,"high":100.97669632150797},"band":{"log_t1":4.608441358029772,"spread":[0.00004158189737264257,-0.00004023299879866526,3.643646342793275e-6,-0.00004023299879866526,0.00010304944382369953,-0.000012670688570279004,3.643646342793275e-6,-0.000012670688570279004,1.7902172981696832e-6]}},"forecasts":[],"warnings":[],"lacks_fit":false,"sweeps":[3],"earlier_sweeps":0}
68784686e17f	4	2003	2026-12-29 17:43:14.784176+00	12	1	8	usl		0.2985161795903927	0.2910810733090658	0.3060968929601363	3.3499021774033966	3.266939400558477	3.43546898680772	0.2969918716349768	0.275275576911973	0.3066102265024	0.00016321668682518022	0	0.002332069830836343	65.6293184735691	17.608334943174114	\N	100.18825849765042	98.42906670705	101.97889177052485	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[101.02568400525979,99.77393127506457,99.56832785604433],"outliers":[],"typical":{"value":100.11755387343575,"low":97.99907991597559,"high":102.28182348440906},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[64.17469311471977,64.92996867516491,66.08899662900531],"outliers":[],"typical":{"value":65.04971708718206,"low":63.988104715538846,"high":66.12894243287157},"speedup":{"value":1.5390928409304914,"low":1.4981167120609513,"high":1.5811897390455885},"efficiency":{"value":0.7695464204652457,"low":0.7490583560304757,"high":0.7905948695227942},"karp_flatt":{"value":0.29946676822358387,"low":0.2648703382095099,"high":0.335009471490783}},{"workers":4,"values":[47.59940233990616,47.02266786272657,47.55365460116982],"outliers":[],"typical":{"value":47.394243465305536,"low":46.816933996373336,"high":47.978671858833366},"speedup":{"value":2.1124412281572926,"low":2.0610067828040597,"high":2.165159270532557},"efficiency":{"value":0.5281103070393232,"low":0.5152516957010149,"high":0.5412898176331392},"karp_flatt":{"value":0.2978479348415999,"low":0.2824797163022151,"high":0.31359968234519564}},{"workers":8,"values":[38.640150635412404,38.705089147566476,38.6817379795065],"outliers":[],"typical":{"value":38.67565384242806,"low":38.32206537395727,"high":39.03250478654612},"speedup":{"value":2.5886454119517572,"low":2.5290888231476267,"high":2.649604477109237},"efficiency":{"value":0.32358067649396965,"low":0.31613610289345334,"high":0.33120055963865463},"karp_flatt":{"value":0.29863134281207226,"low":0.2884740813805287,"high":0.30902779388255525}}],"amdahl":{"alpha":{"value":0.2985161795903927,"low":0.2910810733090658,"high":0.3060968929601363},"ceiling":{"value":3.3499021774033966,"low":3.266939400558477,"high":3.43546898680772},"single_worker":{"value":100.11242631327433,"low":98.76254777754009,"high":101.48075487993871},"band":{"log_t1":4.606293817610317,"spread":[0.0001842902850864861,-0.00009302405200768929,0.0,-0.00009302405200768929,0.0000563879973503882,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.2969918716349768,"low":0.275275576911973,"high":0.3066102265024},"beta":{"value":0.00016321668682518022,"low":0.0,"high":0.002332069830836343},"peak":{"value":65.6293184735691,"low":17.608334943174114,"high":null},"single_worker":{"value":100.18825849765042,"low":98.42906670705,"high":101.97889177052485},"band":{"log_t1":4.607051001122403,"spread":[0.0003138158155672282,-0.00031418587957574533,0.000022277641471631774,-0.00031418587957574533,0.00048316474833932764,-0.0000448636177093403,0.000022277641471631774,-0.0000448636177093403,4.805593513562087e-6]}},"forecasts":[],"warnings":[],"lacks_fit":false,"sweeps":[4],"earlier_sweeps":0}
25dc136cfbde	5	2003	2025-06-15 15:06:40+00	1	2	2	\N	few-points,few-repeats	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":2,"values":[31.000999927520752],"outliers":[],"typical":{"value":31.000999927520756,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null}],"amdahl":null,"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 1 worker count measured, so no law is determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"lacks_fit":false,"sweeps":[5],"earlier_sweeps":0}
03c203a49b2e	6	2003	2026-12-29 17:43:18.976963+00	4	1	8	usl	few-repeats	0.06170859667309096	0.056019979939082504	0.06756424559319837	16.20519755614644	14.800727681042428	17.850773975417777	0.05600380702164455	0.0107332361366341	0.07479407636279069	0.0007003616617637159	0	0.006084225098432429	36.713343624851916	12.734684491060142	\N	100.1588392810609	95.95725760147222	104.54439129339475	{"metric":"throughput","unit":"req/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[190.0],"outliers":[],"typical":{"value":190.0,"low":null,"high":null},"speedup":{"value":1.9000000000000008,"low":null,"high":null},"efficiency":{"value":0.9500000000000004,"low":null,"high":null},"karp_flatt":{"value":0.05263157894736792,"low":null,"high":null}},{"workers":4,"values":[340.0],"outliers":[],"typical":{"value":340.00000000000017,"low":null,"high":null},"speedup":{"value":3.400000000000003,"low":null,"high":null},"efficiency":{"value":0.8500000000000008,"low":null,"high":null},"karp_flatt":{"value":0.05882352941176435,"low":null,"high":null}},{"workers":8,"values":[560.0],"outliers":[],"typical":{"value":559.9999999999999,"low":null,"high":null},"speedup":{"value":5.600000000000001,"low":null,"high":null},"efficiency":{"value":0.7000000000000002,"low":null,"high":null},"karp_flatt":{"value":0.06122448979591831,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.06170859667309096,"low":0.056019979939082504,"high":0.06756424559319837},"ceiling":{"value":16.20519755614644,"low":14.800727681042428,"high":17.850773975417777},"single_worker":{"value":100.45818411123709,"low":98.84999744598386,"high":102.09253430119564},"band":{"log_t1":-4.609741562419302,"spread":[0.0002604362911450438,-0.00006981644412822818,0.0,-0.00006981644412822818,0.000033398369497757364,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.05600380702164455,"low":0.0107332361366341,"high":0.07479407636279069},"beta":{"value":0.0007003616617637159,"low":0.0,"high":0.006084225098432429},"peak":{"value":36.713343624851916,"low":12.734684491060142,"high":null},"single_worker":{"value":100.1588392810609,"low":95.95725760147222,"high":104.54439129339475},"band":{"log_t1":-4.606757318637085,"spread":[0.0018365047104389764,-0.0014080258109798185,0.00013092543095385932,-0.0014080258109798185,0.0021993060523876587,-0.00025015810007262233,0.00013092543095385932,-0.00025015810007262233,0.000030736710856991955]}},"forecasts":[],"warnings":[{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"lacks_fit":false,"sweeps":[6],"earlier_sweeps":0}
edfb65e5d654	7	2003	2026-12-29 17:43:32.523955+00	4	1	2	amdahl	host-saturated,few-points,few-repeats	0.5403140127362139	0	1	1.8507756164528881	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.1384457055776917	0.07493730246619326	0.2557766661210132	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.14268917899971711,0.13432842999918648],"outliers":[],"typical":{"value":0.13844570557769167,"low":0.0705809855394235,"high":0.27156341394806544},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.11509700599981443,0.09877646799941431],"outliers":[],"typical":{"value":0.10662493015223537,"low":0.05020817327878283,"high":0.22643476126571951},"speedup":{"value":1.2984365418108477,"low":0.7212832564322877,"high":2.3374138219275085},"efficiency":{"value":0.6492182709054238,"low":0.3606416282161439,"high":1.1687069109637542},"karp_flatt":{"value":0.5403140127362143,"low":-0.14435348108332224,"high":1.7728357509540427}}],"amdahl":{"alpha":{"value":0.5403140127362139,"low":0.0,"high":1.0},"ceiling":{"value":1.8507756164528881,"low":1.0,"high":null},"single_worker":{"value":0.1384457055776917,"low":0.07493730246619326,"high":0.2557766661210132},"band":{"log_t1":-1.977277047703278,"spread":[0.3767828916607098,-0.17889509828083933,0.0,-0.17889509828083933,0.8199779206783643,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host's CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"lacks_fit":false,"sweeps":[7],"earlier_sweeps":0}
534b6b52ce41	8	2003	2026-12-29 17:43:42.978694+00	9	1	8	usl	host-saturated,few-points	0.04999999999999998	0.049999999619787176	0.05000000038021279	20.000000000000007	19.999999847914886	20.000000152085132	0.04999999999999998	0.04999999689655804	0.05000000041066187	0	0	3.657690317638652e-10	\N	50963.3932137213	\N	10.000000000000002	9.99999998397019	10.000000016029816	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[10.0,10.0,10.0],"outliers":[],"typical":{"value":10.000000000000002,"low":10.000000000000002,"high":10.000000000000002},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[5.25,5.25,5.25],"outliers":[],"typical":{"value":5.25,"low":5.249999999999999,"high":5.250000000000002},"speedup":{"value":1.904761904761905,"low":1.9047619047619047,"high":1.9047619047619055},"efficiency":{"value":0.9523809523809526,"low":0.9523809523809523,"high":0.9523809523809528},"karp_flatt":{"value":0.04999999999999982,"low":0.0499999999999996,"high":0.050000000000000044}},{"workers":8,"values":[1.6875,1.6875,1.6875],"outliers":[],"typical":{"value":1.6875000000000002,"low":1.6875,"high":1.6875000000000004},"speedup":{"value":5.9259259259259265,"low":5.925925925925925,"high":5.925925925925927},"efficiency":{"value":0.7407407407407408,"low":0.7407407407407406,"high":0.7407407407407409},"karp_flatt":{"value":0.04999999999999998,"low":0.04999999999999995,"high":0.050000000000000044}}],"amdahl":{"alpha":{"value":0.04999999999999998,"low":0.049999999619787176,"high":0.05000000038021279},"ceiling":{"value":20.000000000000007,"low":19.999999847914886,"high":20.000000152085132},"single_worker":{"value":10.000000000000002,"low":9.999999988427291,"high":10.000000011572714},"band":{"log_t1":2.302585092994046,"spread":[1.3392769391419037e-18,-2.9575249409495466e-19,0.0,-2.9575249409495466e-19,1.4456177944124075e-19,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.04999999999999998,"low":0.04999999689655804,"high":0.05000000041066187},"beta":{"value":0.0,"low":0.0,"high":3.657690317638652e-10},"peak":{"value":null,"low":50963.3932137213,"high":null},"single_worker":{"value":10.000000000000002,"low":9.99999998397019,"high":10.000000016029816},"band":{"log_t1":2.302585092994046,"spread":[2.5695491407256087e-18,-3.4321834951121054e-18,3.670784486750927e-19,-3.4321834951121054e-18,9.631351896558675e-18,-1.1251609949121343e-18,3.670784486750927e-19,-1.1251609949121343e-18,1.3378698459747542e-19]}},"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host's CPUs were saturated at N = 1, 2, 8, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 3 worker counts measured, so the USL's shape cannot be checked.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."}],"lacks_fit":false,"sweeps":[8],"earlier_sweeps":0}
534b6b52ce41	9	2003	2026-12-29 17:43:44.202043+00	9	1	8	usl	host-saturated,few-points	0.20000000000000018	0.1999999993014536	0.20000000069854676	4.999999999999996	4.999999982536331	5.00000001746366	0.20000000000000018	0.19999999649521863	0.2000000007544894	0	0	4.0448993628064763e-10	\N	44472.45793183446	\N	11.999999999999995	11.999999980764219	12.00000001923577	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[12.0,12.0,12.0],"outliers":[],"typical":{"value":11.999999999999995,"low":11.99999999999999,"high":12.0},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[7.2,7.2,7.2],"outliers":[],"typical":{"value":7.2,"low":7.199999999999995,"high":7.200000000000005},"speedup":{"value":1.666666666666666,"low":1.6666666666666645,"high":1.6666666666666674},"efficiency":{"value":0.833333333333333,"low":0.8333333333333323,"high":0.8333333333333337},"karp_flatt":{"value":0.2000000000000004,"low":0.1999999999999995,"high":0.2000000000000015}},{"workers":8,"values":[3.6,3.6,3.6],"outliers":[],"typical":{"value":3.6000000000000005,"low":3.5999999999999983,"high":3.6000000000000028},"speedup":{"value":3.3333333333333317,"low":3.3333333333333286,"high":3.3333333333333344},"efficiency":{"value":0.41666666666666646,"low":0.4166666666666661,"high":0.4166666666666668},"karp_flatt":{"value":0.20000000000000018,"low":0.19999999999999993,"high":0.20000000000000048}}],"amdahl":{"alpha":{"value":0.20000000000000018,"low":0.1999999993014536,"high":0.20000000069854676},"ceiling":{"value":4.999999999999996,"low":4.999999982536331,"high":5.00000001746366},"single_worker":{"value":11.999999999999995,"low":11.999999985319434,"high":12.000000014680555},"band":{"log_t1":2.484906649788,"spread":[1.496659066693497e-18,-6.099591668033878e-19,0.0,-6.099591668033878e-19,4.879673334427105e-19,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.20000000000000018,"low":0.19999999649521863,"high":0.2000000007544894},"beta":{"value":0.0,"low":0.0,"high":4.0448993628064763e-10},"peak":{"value":null,"low":44472.45793183446,"high":null},"single_worker":{"value":11.999999999999995,"low":11.999999980764219,"high":12.00000001923577},"band":{"log_t1":2.484906649788,"spread":[2.569549140725588e-18,-3.817615866220856e-18,3.6707844867508157e-19,-3.817615866220856e-18,1.2283493688235894e-17,-1.3844101492888813e-18,3.6707844867508157e-19,-1.3844101492888813e-18,1.636121085523224e-19]}},"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host's CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 3 worker counts measured, so the USL's shape cannot be checked.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."}],"lacks_fit":false,"sweeps":[9],"earlier_sweeps":0}
534b6b52ce41	11	2003	2026-12-29 17:44:10.7734+00	8	1	8	amdahl	few-points	0.19999999999999993	0.19999999922845843	0.20000000077154143	5.000000000000002	4.999999980711465	5.00000001928854	\N	\N	\N	\N	\N	\N	\N	\N	\N	12	11.999999980905322	12.000000019094678	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[12.0,12.0,12.0,12.0],"outliers":[],"typical":{"value":12.0,"low":12.0,"high":12.0},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":8,"values":[3.6,3.6,3.6,3.6],"outliers":[],"typical":{"value":3.5999999999999996,"low":3.5999999999999996,"high":3.5999999999999996},"speedup":{"value":3.333333333333334,"low":3.333333333333334,"high":3.333333333333334},"efficiency":{"value":0.41666666666666674,"low":0.41666666666666674,"high":0.41666666666666674},"karp_flatt":{"value":0.19999999999999993,"low":0.19999999999999993,"high":0.19999999999999993}}],"amdahl":{"alpha":{"value":0.19999999999999993,"low":0.19999999922845843,"high":0.20000000077154143},"ceiling":{"value":5.000000000000002,"low":4.999999980711465,"high":5.00000001928854},"single_worker":{"value":12.0,"low":11.999999980905322,"high":12.000000019094678},"band":{"log_t1":2.4849066497880004,"spread":[2.5319911215034803e-18,-8.68111241658336e-19,0.0,-8.68111241658336e-19,5.952762799942875e-19,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."}],"lacks_fit":false,"sweeps":[14],"earlier_sweeps":0}
534b6b52ce41	10	2003	2026-12-29 17:44:09.916009+00	8	1	8	amdahl	few-points	0.049999999999999996	0.049999999566007904	0.05000000043399209	20	19.999999826403165	20.000000173596842	\N	\N	\N	\N	\N	\N	\N	\N	\N	11.999999999999995	11.999999980905317	12.000000019094673	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[12.0,12.0,12.0,12.0],"outliers":[],"typical":{"value":12.0,"low":12.0,"high":12.0},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":8,"values":[2.025,2.025,2.025,2.025],"outliers":[],"typical":{"value":2.025,"low":2.025,"high":2.025},"speedup":{"value":5.9259259259259265,"low":5.9259259259259265,"high":5.9259259259259265},"efficiency":{"value":0.7407407407407408,"low":0.7407407407407408,"high":0.7407407407407408},"karp_flatt":{"value":0.04999999999999998,"low":0.04999999999999998,"high":0.04999999999999998}}],"amdahl":{"alpha":{"value":0.049999999999999996,"low":0.049999999566007904,"high":0.05000000043399209},"ceiling":{"value":20.0,"low":19.999999826403165,"high":20.000000173596842},"single_worker":{"value":11.999999999999995,"low":11.999999980905317,"high":12.000000019094673},"band":{"log_t1":2.484906649788,"spread":[2.5319911215034803e-18,-4.883125734328141e-19,0.0,-4.883125734328141e-19,1.883491354669426e-19,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."}],"lacks_fit":false,"sweeps":[13],"earlier_sweeps":0}
edfb65e5d654	13	2003	2026-12-29 17:44:22.98776+00	4	1	2	amdahl	few-points,few-repeats	0.3916906302126784	0.06573325683429315	0.8176144134657648	2.553035285671818	1.2230704150152216	15.212999448983613	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.12775407096250224	0.10943519042415017	0.14913943663125676	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.12801943899921753,0.12748925300002156],"outliers":[],"typical":{"value":0.12775407096250224,"low":0.10807948037795703,"high":0.1510101879692306},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.08722941199994239,0.09059661399987817],"outliers":[],"typical":{"value":0.08889707176502004,"low":0.07087294571622209,"high":0.11150502195912367},"speedup":{"value":1.4371010026088618,"low":1.1003592631399484,"high":1.8768954475886732},"efficiency":{"value":0.7185505013044309,"low":0.5501796315699742,"high":0.9384477237943366},"karp_flatt":{"value":0.39169063021267925,"low":0.06558945655150072,"high":0.817588188691089}}],"amdahl":{"alpha":{"value":0.3916906302126784,"low":0.06573325683429315,"high":0.8176144134657648},"ceiling":{"value":2.553035285671818,"low":1.2230704150152216,"high":15.212999448983613},"single_worker":{"value":0.12775407096250224,"low":0.10943519042415017,"high":0.14913943663125676},"band":{"log_t1":-2.057648183771985,"spread":[0.023955173539219943,-0.03333819055965107,0.0,-0.03333819055965107,0.1380635954015642,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"lacks_fit":false,"sweeps":[16],"earlier_sweeps":0}
411d65fe3281	14	2003	2026-12-29 17:44:57.383439+00	2	1	2	amdahl	few-points,few-repeats	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"metric":"throughput","unit":"rows/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[200.0],"outliers":[],"typical":{"value":199.99999999999991,"low":null,"high":null},"speedup":{"value":2.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":{"value":0.0,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.0,"low":null,"high":null},"ceiling":{"value":null,"low":null,"high":null},"single_worker":{"value":null,"low":null,"high":null},"band":{"log_t1":-4.605170185988091,"spread":null}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"lacks_fit":false,"sweeps":[17],"earlier_sweeps":0}
411d65fe3281	15	2003	2026-12-29 17:45:01.367485+00	2	1	2	amdahl	few-points,few-repeats	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"metric":"throughput","unit":"rows/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[200.0],"outliers":[],"typical":{"value":199.99999999999991,"low":null,"high":null},"speedup":{"value":2.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":{"value":0.0,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.0,"low":null,"high":null},"ceiling":{"value":null,"low":null,"high":null},"single_worker":{"value":null,"low":null,"high":null},"band":{"log_t1":-4.605170185988091,"spread":null}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"lacks_fit":false,"sweeps":[18],"earlier_sweeps":0}
\.
COPY public.lease (id, resource, system, pid, born, expires_at) FROM stdin;
dd92447478b24e2091f019b552c43747	simulated	simulated-host	1000	1	2200-01-01 00:00:00+00
\.
COPY public.mark (id, action, series_id, version_id, sweep_id, reason, marked_at) FROM stdin;
1	mute	68784686e17f	4	\N	flaky	2026-12-29 17:43:20.890984+00
2	unmute	68784686e17f	4	\N	mended	2026-12-29 17:43:22.732278+00
3	exclude	68784686e17f	1	1	a noisy host	2026-12-29 17:43:24.647731+00
4	accept	68784686e17f	3	\N	planned	2026-12-29 17:43:26.625299+00
\.
COPY public.offload (id, service, experiment, version, record) FROM stdin;
1	simulated-gpu	offloaded	1.1	{"form":1,"service":"simulated-gpu","experiment":"offloaded","version":"1.1","measured_at":"2026-12-29T17:44:53.957306Z","workers":1,"cpu_environment":"simulated","gpu_environment":"simulated, Simulated GPU","speedup":{"value":4.077530871721708,"low":3.8784757932743275,"high":4.286802057312106},"verdict":"worthwhile","break_even_size":{"value":23.58613787544813,"low":18.260537924563103,"high":39.34987570193228},"startup_seconds":0.7986406785556948,"currency":null,"sizes":[{"size":10,"cpu_seconds":{"value":0.021376809662105582,"low":0.02043866372791538,"high":0.022358017011932046},"gpu_seconds":{"value":0.03363312844439755,"low":0.029276040391900716,"high":0.03863867223213318},"compute":{"value":0.02158450737831891,"low":0.02143055985293259,"high":0.021739560793646286},"transfer":{"value":0.0,"low":0.0,"high":0.0},"setup":{"value":0.012045389744681848,"low":0.008282620089163467,"high":0.01751757445583148},"overhead":{"value":0.012045389744681848,"low":0.008282620089163467,"high":0.01751757445583148},"factor":{"value":0.9903774632159567,"low":0.9463766330859398,"high":1.036424067707305},"speedup":{"value":0.6355879054618968,"low":0.5493471366849854,"high":0.7353674181451001},"agree":true,"verdict":"not worthwhile","cpu_cost":null,"gpu_cost":null,"groups":[{"group":"solve","factor":{"value":0.4800033855838563,"low":0.4532045310033267,"high":0.5083869079196672},"speedup":{"value":0.6557157071420817,"low":0.6324204271302561,"high":0.6798690715034149}}]},{"size":200,"cpu_seconds":{"value":0.21150269565566052,"low":0.20185485689355415,"high":0.22161166175555835},"gpu_seconds":{"value":0.05187028677635862,"low":0.0509434278042638,"high":0.05281400891591545},"compute":{"value":0.04062233641759696,"low":0.04015099198632303,"high":0.041099214101273936},"transfer":{"value":0.0,"low":0.0,"high":0.0},"setup":{"value":0.011247438548460218,"low":0.009922840323734887,"high":0.012748857159254718},"overhead":{"value":0.011247438548460218,"low":0.009922840323734887,"high":0.012748857159254718},"factor":{"value":5.2065615695123055,"low":4.961927290860871,"high":5.463256873403173},"speedup":{"value":4.077530871721708,"low":3.8784757932743275,"high":4.286802057312106},"agree":true,"verdict":"worthwhile","cpu_cost":null,"gpu_cost":null,"groups":[{"group":"solve","factor":{"value":4.932424322606423,"low":4.900059371516338,"high":4.965003044587764},"speedup":{"value":4.086641200955433,"low":3.5756730564683252,"high":4.6706273313034945}}]}],"forecasts":[],"warnings":[{"code":"few-points","message":"A break-even size needs three sizes to be trusted.","remedy":"Repeat --size."}]}
\.
COPY public.roofline (id, environment, service, experiment, record) FROM stdin;
1	simulated	simulated-tasks	tasks	{"form":1,"environment":"simulated","measured_at":"2026-12-29T17:44:46.694744Z","roofs":[{"unit":"core","name":"one core","flops":{"float64":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"float32":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0}},"bandwidth":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"host_to_device":null},{"unit":"host","name":"host of 8 cores","flops":{"float64":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"float32":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0}},"bandwidth":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"host_to_device":null}],"workloads":[{"service":"simulated-tasks","experiment":"tasks","version":"1.1","size":4,"dtype":"float64","intensity":0.01,"ridge":{"value":1.0,"low":0.5,"high":2.0},"bound":"memory-bound","flops_per_second":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"attainable":{"value":1000000000.0,"low":500000000.0,"high":2000000000.0},"saturates_at":{"value":0.01,"low":0.005,"high":0.02},"workers_per_host":8}],"warnings":[{"code":"above-roof","message":"The workload ran faster than its roof allows: its data fits a cache, or its declared work is too high.","remedy":"Check workload.flops and workload.bytes, or raise size."}]}
\.
COPY public.schedule_alert (id, subject, route, service, experiment, title, body, raised_at, next_at, attempts, sent_at, owner, version, link, environment) FROM stdin;
2	failed 0 simulated-failure / failing	ad0a925d	simulated-failure	failing	simulated-failure / failing failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.\nOwner: nobody\nhttp://127.0.0.1:8501/runs	2026-12-29 17:44:20.145585+00	2026-12-29 17:44:21.262722+00	1	2026-12-29 17:44:20.262722+00	nobody	\N	http://127.0.0.1:8501/runs	\N
1	failed 0 simulated-failure / failing	44c51873	simulated-failure	failing	simulated-failure / failing failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.\nOwner: nobody\nhttp://127.0.0.1:8501/runs	2200-01-01 00:00:00+00	2200-01-01 00:00:00+00	4	\N	nobody	\N	http://127.0.0.1:8501/runs	\N
\.
COPY public.schedule_entry (key, folder, file, service, experiment, cron, timezone, grace, fault, listed_at) FROM stdin;
["simulated-failure", "failing"]	folder/nightly	folder/nightly/failing.toml	simulated-failure	failing	0 3 * * *	UTC	3600	\N	2200-01-01 00:00:00+00
"folder/nightly/invalid.toml"	folder/nightly	folder/nightly/invalid.toml	\N	\N	\N	UTC	0	folder/nightly/invalid.toml is not valid TOML: Invalid value (at end of document).	2200-01-01 00:00:00+00
["simulated-tasks", "tasks"]	folder/nightly	folder/nightly/tasks.toml	simulated-tasks	tasks	0 2 * * *	UTC	3600	\N	2200-01-01 00:00:00+00
\.
COPY public.schedule_slot (id, service, experiment, due_at, started_at, status, error, lease) FROM stdin;
1	simulated-failure	failing	2026-12-29 17:44:15.699617+00	2026-12-29 17:44:15.699617+00	failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.	7ff6a18080474283b770545011e0b038
2	simulated-tasks	tasks	2026-12-29 17:44:15.699617+00	2026-12-29 17:44:20.132894+00	complete	\N	ed5d4bad3d454a5e95c0e137946ba6d0
\.
COPY public.series (id, service_id, experiment, environment, mode, size, params, revision, metric, unit, noun) FROM stdin;
68784686e17f	1	imported	imported	strong	\N	{}	1	time	s	worker
25dc136cfbde	2	recorded	Spark, 2 threads per worker	strong	\N	{}	1	time	s	worker
03c203a49b2e	3	imported	imported	strong	\N	{}	1	throughput	req/s	connection
edfb65e5d654	4	tasks	simulated	strong	4	{"seconds_per_item": 0.02}	1	time	s	worker
534b6b52ce41	5	job	simulated	strong	\N	{}	1	time	s	worker
13b279bf3e30	6	failing	simulated	strong	\N	{}	1	time	s	worker
411d65fe3281	7	stalling	simulated	strong	\N	{}	1	throughput	rows/s	worker
\.
COPY public.service (id, name, owner) FROM stdin;
1	simulated é	\N
2	simulated-spark	\N
3	simulated-load	\N
4	simulated-tasks	nobody
5	simulated-commits	\N
6	simulated-failure	nobody
7	simulated-stall	nobody
\.
COPY public.sweep (id, uid, series_id, version_id, status, started_at, finished_at, error, excluded, experiment, rounds, hardware, libraries, startup_seconds, code, stop, lease, slot, candidate, is_current, commit_hash, committed_at, dirty, experiment_file, same_code_as, interleaving, dated, verifies, origin) FROM stdin;
2	2705351fb98547d2af10f750cbb9fc3c	68784686e17f	2	complete	2026-12-29 17:43:12.61004+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	t	\N	\N	\N	\N	\N	\N	f	f	\N
3	f1a65c8ecc354d8e92edb62cd8fc5f6a	68784686e17f	3	complete	2026-12-29 17:43:12.61004+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	t	\N	\N	\N	\N	\N	\N	f	f	\N
4	ac8055d4dae949ea8d34d430fcc9eafa	68784686e17f	4	complete	2026-12-29 17:43:14.784176+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	t	t	\N	\N	\N	\N	\N	\N	f	f	\N
5	6574cc375bc2ce41cde136b2a5ba3615	25dc136cfbde	5	complete	2025-06-15 15:06:40+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	t	\N	\N	\N	\N	\N	\N	t	f	{"form":1,"recorder":"spark","threads":2,"threads_present":[[0.0,2],[0.0,4]],"warnings":[]}
6	a47368199e054520bb88d927551b605b	03c203a49b2e	6	complete	2026-12-29 17:43:18.976963+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	t	\N	\N	\N	\N	\N	\N	f	f	\N
1	222e1050920b4a548beece7adaee0d0f	68784686e17f	1	complete	2026-12-29 17:43:12.61004+00	\N	\N	a noisy host	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	f	\N	\N	\N	\N	\N	\N	f	f	\N
9	1187dca73a114104be95c34a6a5beed8	534b6b52ce41	9	complete	2026-12-29 17:43:44.202043+00	2026-12-29 17:43:47.120051+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [1, 2, 8], "repeats": 3, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 8, 2], [8, 2, 1], [2, 1, 8]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	1.146984097999848	a6081b5ec06761be	done	3475c37229a747219b9e3f3ca02d16f2	\N	f	t	1249304b2f6e75c448b0bff565479ff7a970c58e	2026-01-01 00:00:00+00	f	job.toml	\N	f9e8f0cccf02412ca1981bd2ed9ff8db	t	f	\N
8	6305846d1e684a01974796b2f6974277	534b6b52ce41	8	complete	2026-12-29 17:43:42.978694+00	2026-12-29 17:43:47.20793+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [1, 2, 8], "repeats": 3, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 8, 2], [8, 2, 1], [2, 1, 8]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	1.1237041170006705	644e9ecf84b3c69d	done	3475c37229a747219b9e3f3ca02d16f2	\N	f	t	04275477d80c437f04d514c2b2dab2e68d37fbb7	2026-01-01 00:00:00+00	f	job.toml	\N	f9e8f0cccf02412ca1981bd2ed9ff8db	t	f	\N
10	027c9a62d8b846a6a152d5971bfd9e71	534b6b52ce41	9	complete	2026-12-29 17:43:51.361198+00	2026-12-29 17:43:51.764343+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [5], "repeats": 3, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[5], [5], [5]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.6967961580003248	a6081b5ec06761be	done	64dc5e4357334402828e966fce59aca0	\N	f	f	1249304b2f6e75c448b0bff565479ff7a970c58e	2026-01-01 00:00:00+00	f	job.toml	\N	\N	t	t	\N
11	92eade08c948456cbfc25f7bae20a49b	534b6b52ce41	9	complete	2026-12-29 17:43:54.014959+00	2026-12-29 17:43:54.363385+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [4], "repeats": 3, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[4], [4], [4]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.8026818110001841	a6081b5ec06761be	done	f5924bfe93ef443fabe2a932e3673429	\N	f	f	1249304b2f6e75c448b0bff565479ff7a970c58e	2026-01-01 00:00:00+00	f	job.toml	\N	\N	t	t	\N
12	f820228c4d894b7583281bbca9796e6f	534b6b52ce41	9	complete	2026-12-29 17:43:56.547871+00	2026-12-29 17:43:56.742365+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [3], "repeats": 3, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[3], [3], [3]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.7969108790002792	a6081b5ec06761be	missed	b3617304e7984ef0ba0b5085d3cc3ccc	\N	f	f	1249304b2f6e75c448b0bff565479ff7a970c58e	2026-01-01 00:00:00+00	f	job.toml	\N	\N	t	t	\N
13	30c7a71cff14438e8777e8f02544c914	534b6b52ce41	10	complete	2026-12-29 17:44:09.916009+00	2026-12-29 17:44:12.955915+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [1, 8], "repeats": 4, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 8], [8, 1], [1, 8], [8, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.7839689900001758	0d703894ac28d26a	done	52d1362b277e4421bfbc5d3b8e71da6d	\N	t	t	ed27265f17eb7f6d61f5dd284efded549e12edf3	2026-01-01 00:00:00+00	f	job.toml	\N	3893093b609d4797ac84bcd1f05bcb24	t	f	\N
15	21f841158cd04148baca6d615dd5cb67	13b279bf3e30	12	failed	2026-12-29 17:44:18.965537+00	2026-12-29 17:44:19.235711+00	The command exited with 1.	\N	{"service": "simulated-failure", "name": "failing", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "false {workers}", "setup": null, "check": null, "teardown": null, "metric": null, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 3 * * *", "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.7867980049995822	e3b0c44298fc1c14	\N	7ff6a18080474283b770545011e0b038	1	f	t	\N	\N	\N	\N	\N	\N	t	f	\N
16	938073a30bf741bab1f5bdebdfb43ee5	edfb65e5d654	13	complete	2026-12-29 17:44:22.98776+00	2026-12-29 17:44:24.502391+00	\N	\N	{"service": "simulated-tasks", "name": "tasks", "owner": "nobody", "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": "1e9 * size", "bytes": "1e11 * size", "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 2], [2, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.8919986459995926	e3b0c44298fc1c14	done	ed5d4bad3d454a5e95c0e137946ba6d0	2	f	t	\N	\N	\N	\N	\N	\N	t	f	\N
18	fa04d554dc6c4ba8b8ae8440f6609928	411d65fe3281	15	running	2026-12-29 17:45:01.367485+00	\N	\N	\N	{"service": "simulated-stall", "name": "stalling", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh stall.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "throughput", "pattern": "(.+)", "unit": "rows/s"}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.7949498729994957	9cbba14bfc937631	\N	dd92447478b24e2091f019b552c43747	\N	f	t	\N	\N	\N	\N	\N	\N	t	f	\N
7	95b9b03a1a344ce9aee961739c368992	edfb65e5d654	7	complete	2026-12-29 17:43:32.523955+00	2026-12-29 17:43:34.837211+00	\N	\N	{"service": "simulated-tasks", "name": "tasks", "owner": "nobody", "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": "1e9 * size", "bytes": "1e11 * size", "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	2.9228473929997563	e3b0c44298fc1c14	done	99392b65f3a841948d26cce47810dd1a	\N	f	t	\N	\N	\N	\N	\N	\N	t	f	\N
14	655fb98c824b458db75e98ac7c0826d1	534b6b52ce41	11	complete	2026-12-29 17:44:10.7734+00	2026-12-29 17:44:12.896172+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [1, 8], "repeats": 4, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 8], [8, 1], [1, 8], [8, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.7880596819995844	a6081b5ec06761be	done	52d1362b277e4421bfbc5d3b8e71da6d	\N	t	t	1249304b2f6e75c448b0bff565479ff7a970c58e	2026-01-01 00:00:00+00	f	job.toml	\N	3893093b609d4797ac84bcd1f05bcb24	t	f	\N
17	d06c671f55164fe9b0f040342f5f8a32	411d65fe3281	14	interrupted	2026-12-29 17:44:57.383439+00	\N	\N	\N	{"service": "simulated-stall", "name": "stalling", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh stall.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "throughput", "pattern": "(.+)", "unit": "rows/s"}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 2], [2, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.8174897459994099	9cbba14bfc937631	\N	e8bf2951d7434c95acfafba600e55ce7	\N	f	t	\N	\N	\N	\N	\N	\N	t	f	\N
\.
COPY public.task (trial_id, number, key, group_number, worker, thread, submitted, start, stop, transfer_start, transfer_stop, transfer_seconds, spill_read_seconds, spill_write_seconds, cpu_seconds, lock_seconds, gc_seconds, output_bytes, failed, dependencies) FROM stdin;
101	0	process-67dd3eb3-87ff-4450-b6c3-839586807e7a	0	0	0	0.0066945552825927734	0.008585691452026367	0.028766632080078125	\N	\N	0	0	0	0.00014784	0	0	28	f	\\x
101	1	process-da82f384-3a53-418d-beac-8fcfb1cd33d2	0	1	0	0.0066945552825927734	0.009104013442993164	0.029341459274291992	\N	\N	0	0	0	0.00018383400000000002	0	0	28	f	\\x
101	2	process-1cf71bb0-32e7-4888-ae38-0cc882cff038	0	0	0	0.0066945552825927734	0.02969670295715332	0.049898624420166016	\N	\N	0	0	0	0.00017172600000000008	0	0	28	f	\\x
101	3	process-358ffa56-3671-46fd-86b1-2dc561fdc26e	0	1	0	0.0066945552825927734	0.030528545379638672	0.05076408386230469	\N	\N	0	0	0	0.000169923	0	0	28	f	\\x
101	4	merge-7d18483e-1912-4cdc-875a-d62b7e7707fe	1	1	0	0.0066945552825927734	0.05726313591003418	0.07753992080688477	0.05401921272277832	0.056456804275512695	0.002437591552734375	0	0	0.000256342	0	0	28	f	\\x03000000020000000000000001000000
102	0	process-39fa240c-19de-4083-a25c-1232ebfd28d7	0	0	0	0.007055521011352539	0.009540557861328125	0.0299835205078125	\N	\N	0	0	0	0.0003814090000000001	0	0	28	f	\\x
102	1	process-d69b92cd-70b1-4933-b767-01a4ba6c1934	0	0	0	0.007055521011352539	0.031341552734375	0.051711320877075195	\N	\N	0	0	0	0.00019659400000000002	0	0	28	f	\\x
102	2	process-a8558dd6-d39c-4f55-ad5f-ca977c15f07d	0	0	0	0.007055521011352539	0.054010868072509766	0.07433652877807617	\N	\N	0	0	0	0.00023993799999999987	0	0	28	f	\\x
102	3	process-3fae7509-e9eb-4afa-87b6-db14a271b8e7	0	0	0	0.007055521011352539	0.07602119445800781	0.09629011154174805	\N	\N	0	0	0	0.00023621199999999997	0	0	28	f	\\x
102	4	merge-5ab8f5c2-a425-48c8-ac57-9c326f32f459	1	0	0	0.007055521011352539	0.09995555877685547	0.12025833129882812	\N	\N	0	0	0	0.0002537679999999997	0	0	28	f	\\x03000000020000000100000000000000
103	0	process-aab5940c-4db6-4747-9b31-228aaa3c3206	0	1	0	0.006819486618041992	0.009379148483276367	0.02962636947631836	\N	\N	0	0	0	0.00019691299999999995	0	0	28	f	\\x
103	1	process-2f3788d4-4fb9-442a-98e4-555d4ae8f207	0	0	0	0.006819486618041992	0.009838104248046875	0.030107975006103516	\N	\N	0	0	0	0.0006431289999999997	0	0.0004291299992473796	28	f	\\x
103	2	process-f723c7ad-8be0-49df-9d8d-c86731e61254	0	0	0	0.006819486618041992	0.03203225135803223	0.052277326583862305	\N	\N	0	0	0	0.00018704800000000042	0	0	28	f	\\x
103	3	process-ce1a4bb6-2faa-4e9b-acae-1512e1538cda	0	1	0	0.006819486618041992	0.03155088424682617	0.05191206932067871	\N	\N	0	0	0	0.000275932	0	0	28	f	\\x
103	4	merge-39a4c9a0-4b57-4530-857f-6acb43c67ab8	1	1	0	0.006819486618041992	0.05870795249938965	0.07901692390441895	0.05577683448791504	0.057593345642089844	0.0018165111541748047	0	0	0.00028533599999999975	0	0	28	f	\\x03000000020000000100000000000000
104	0	process-c4dc8d3f-edd1-4317-9d87-dd99e74b2feb	0	0	0	0.007827520370483398	0.01091909408569336	0.03112506866455078	\N	\N	0	0	0	0.00018428399999999984	0	0	28	f	\\x
104	1	process-b0aa1fe0-2d70-48d8-9b9c-28b8a96062af	0	1	0	0.007827520370483398	0.012299060821533203	0.03303122520446777	\N	\N	0	0	0	0.0007050519999999998	0	0.0005368709998947452	28	f	\\x
104	2	process-02402f89-0ce8-46aa-b83d-17c81301f241	0	0	0	0.007827520370483398	0.032855987548828125	0.05318856239318848	\N	\N	0	0	0	0.0002576950000000005	0	0	28	f	\\x
104	3	process-1ae1a5a0-ac43-46c7-ab5a-23b71fd057d8	0	1	0	0.007827520370483398	0.03432440757751465	0.054639339447021484	\N	\N	0	0	0	0.0002240339999999997	0	0	28	f	\\x
104	4	merge-baad34e3-ca36-4453-8149-4906814f8902	1	1	0	0.007827520370483398	0.0623011589050293	0.08269619941711426	0.058309316635131836	0.061103105545043945	0.0027937889099121094	0	0	0.0003354100000000004	0	0	28	f	\\x03000000020000000100000000000000
105	0	process-d8083e48-5f90-4366-b8ec-1cc2e7d9d511	0	0	0	0.007539272308349609	0.009838104248046875	0.030156850814819336	\N	\N	0	0	0	0.00026507500000000003	0	0	28	f	\\x
105	1	process-85aea03a-55ee-485e-ac2c-c00ec13acb26	0	0	0	0.007539272308349609	0.031955718994140625	0.052283525466918945	\N	\N	0	0	0	0.00028081900000000073	0	0.0005929349999860278	28	f	\\x
105	2	process-f690e312-2d3b-4547-8cae-7fa1615b0a25	0	0	0	0.007539272308349609	0.05420541763305664	0.07455277442932129	\N	\N	0	0	0	0.00027690200000000074	0	0	28	f	\\x
105	3	process-a3bc559e-41ae-4ea5-aa75-0e62bfdea830	0	0	0	0.007539272308349609	0.07612180709838867	0.09651970863342285	\N	\N	0	0	0	0.0003038340000000002	0	0	28	f	\\x
105	4	merge-d6ffc722-022b-487f-9d44-d3d7a04279ab	1	0	0	0.007539272308349609	0.10060954093933105	0.12098813056945801	\N	\N	0	0	0	0.000323472	0	0	28	f	\\x02000000030000000100000000000000
\.
COPY public.task_group (trial_id, number, name, tasks, compute_seconds, longest_seconds, transfer_seconds, spill_seconds, output_bytes, source_file, source_line, source_kind) FROM stdin;
49	0	stage 0 (count at etl.py:12)	32	64	2	0	0	0	etl.py	12	computed
49	1	stage 1 (collect at etl.py:31)	1	5	5	0	0	0	etl.py	31	computed
54	0	process	4	0.08661103248596191	0.025121688842773438	0	0	112	scalewatch_experiments/starter.py	9	function
54	1	merge	1	0.020318984985351562	0.020318984985351562	0.005188941955566406	0	28	scalewatch_experiments/starter.py	14	function
55	0	process	4	0.08136725425720215	0.020589351654052734	0	0	112	scalewatch_experiments/starter.py	9	function
55	1	merge	1	0.022719144821166992	0.022719144821166992	0.0019805431365966797	0	28	scalewatch_experiments/starter.py	14	function
56	0	process	4	0.08096432685852051	0.020313262939453125	0	0	112	scalewatch_experiments/starter.py	9	function
56	1	merge	1	0.02028942108154297	0.02028942108154297	0	0	28	scalewatch_experiments/starter.py	14	function
57	0	process	4	0.08089208602905273	0.02024102210998535	0	0	112	scalewatch_experiments/starter.py	10	sampled
57	1	merge	1	0.020334243774414062	0.020334243774414062	0	0	28	scalewatch_experiments/starter.py	14	function
58	0	process	4	0.08093929290771484	0.02025294303894043	0	0	112	scalewatch_experiments/starter.py	10	sampled
58	1	merge	1	0.02029275894165039	0.02029275894165039	0.0019497871398925781	0	28	scalewatch_experiments/starter.py	14	function
101	0	process	4	0.0808558464050293	0.020237445831298828	0	0	112	scalewatch_experiments/starter.py	9	function
101	1	merge	1	0.020276784896850586	0.020276784896850586	0.002437591552734375	0	28	scalewatch_experiments/starter.py	14	function
102	0	process	4	0.08140730857849121	0.020442962646484375	0	0	112	scalewatch_experiments/starter.py	10	sampled
102	1	merge	1	0.020302772521972656	0.020302772521972656	0	0	28	scalewatch_experiments/starter.py	14	function
103	0	process	4	0.08112335205078125	0.02036118507385254	0	0	112	scalewatch_experiments/starter.py	10	sampled
103	1	merge	1	0.020308971405029297	0.020308971405029297	0.0018165111541748047	0	28	scalewatch_experiments/starter.py	14	function
104	0	process	4	0.08158564567565918	0.02073216438293457	0	0	112	scalewatch_experiments/starter.py	9	function
104	1	merge	1	0.02039504051208496	0.02039504051208496	0.0027937889099121094	0	28	scalewatch_experiments/starter.py	14	function
105	0	process	4	0.08139181137084961	0.02039790153503418	0	0	112	scalewatch_experiments/starter.py	10	sampled
105	1	merge	1	0.020378589630126953	0.020378589630126953	0	0	28	scalewatch_experiments/starter.py	14	function
\.
COPY public.trace_summary (series_id, version, record) FROM stdin;
25dc136cfbde	unversioned	{"form":3,"graph_alpha":0.13513513513513484,"by_workers":[{"workers":2,"wall":31.000999927520752,"breakdown":{"submit":10.000999927520752,"compute":17.25,"transfer":0.0,"spill":0.0,"idle_blocked":3.75,"idle_runnable":0.0,"gather":0.0},"trial":49,"work":69.0,"span":7.0,"parallelism":9.857142857142858,"critical_path":[{"group":"stage 1 (collect at etl.py:31)","seconds":5.0},{"group":"stage 0 (count at etl.py:12)","seconds":2.0}],"scaled_speedup":null,"tasks":33,"workers_used":2,"scheduler_cpu":null,"scheduler_seconds_per_task":null,"scheduler_saturates_at":null}],"findings":[{"pattern":"coordinator","group":"(driver)","seconds":10.000999927520752,"move":"shorten-driver","evidence":"No task ran for 10.0 s: 10.0 s at the start, 1,000 \\u00b5s between tasks and 0 \\u00b5s at the end. The longest pause, 10.0 s, is before `stage 0 (count at etl.py:12)`.","source":null},{"pattern":"serial-task","group":"stage 1 (collect at etl.py:31)","seconds":3.75,"move":"partition","evidence":"It runs alone for 5.00 s. It is computed at etl.py:31.","source":{"file":"etl.py","line":31,"kind":"computed"}}],"warnings":[],"accounts":[{"trial":49,"groups":{"stage 0 (count at etl.py:12)":{"seconds":16.0,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":false},"stage 1 (collect at etl.py:31)":{"seconds":5.0,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":true}},"overheads":{"submit":10.000999927520752,"idle_runnable":0.0,"gather":0.0}}]}
edfb65e5d654	1.0	{"form":3,"graph_alpha":0.20124171522514311,"by_workers":[{"workers":1,"wall":0.13432842999918648,"breakdown":{"submit":0.010323286056518555,"compute":0.1012263298034668,"transfer":0.0,"spill":0.0,"idle_blocked":0.0,"idle_runnable":0.014669656753540039,"gather":0.008109157385661092},"trial":57,"work":0.1012263298034668,"span":0.040575265884399414,"parallelism":2.494779210858771,"critical_path":[{"group":"merge","seconds":0.020334243774414062},{"group":"process","seconds":0.02024102210998535}],"scaled_speedup":null,"tasks":5,"workers_used":1,"scheduler_cpu":0.013519320000000001,"scheduler_seconds_per_task":0.0027038640000000003,"scheduler_saturates_at":7.487531163066396},{"workers":2,"wall":0.09877646799941431,"breakdown":{"submit":0.007195472717285156,"compute":0.05061602592468262,"transfer":0.0009748935699462891,"spill":0.0,"idle_blocked":0.016176700592041016,"idle_runnable":0.008193016052246094,"gather":0.015620359143213136},"trial":58,"work":0.10123205184936523,"span":0.04054570198059082,"parallelism":2.496739405272226,"critical_path":[{"group":"merge","seconds":0.02029275894165039},{"group":"process","seconds":0.02025294303894043}],"scaled_speedup":null,"tasks":5,"workers_used":2,"scheduler_cpu":0.013284751000000039,"scheduler_seconds_per_task":0.002656950200000008,"scheduler_saturates_at":7.619738586253254}],"findings":[{"pattern":"fan-in","group":"merge","seconds":0.010146379470825195,"move":"partition","evidence":"It takes in 4 results and runs alone for 20.3 ms. It runs the function at scalewatch_experiments/starter.py:14.","source":{"file":"scalewatch_experiments/starter.py","line":14,"kind":"function"}}],"warnings":[{"code":"overhead-dominates","message":"Only 0.2 of the fitted alpha of 0.54 is the graph's own. The rest belongs to the scheduler, the driver, transfers and contention.","remedy":"Where the findings blame the coordinator, measure a larger size."}],"accounts":[{"trial":57,"groups":{"process":{"seconds":0.08089208602905273,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":false},"merge":{"seconds":0.020334243774414062,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":true}},"overheads":{"submit":0.010323286056518555,"idle_runnable":0.014669656753540039,"gather":0.008109157385661092}},{"trial":58,"groups":{"process":{"seconds":0.04320681095123291,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":false},"merge":{"seconds":0.02126765251159668,"transfer_seconds":0.0009748935699462891,"spill_seconds":0.0,"runs_alone":true}},"overheads":{"submit":0.007195472717285156,"idle_runnable":0.011486172676086426,"gather":0.015620359143213136}}]}
\.
COPY public.trial (id, sweep_id, kind, status, round, "position", attempt, workers, value, uid, started_at, wall_seconds, error, result, tasks_kept, hosts, workers_used, tasks, unfinished_tasks, peak_memory_bytes, host_cpu_share, cpu_wait_share, scheduler_cpu_seconds, driver_cpu_seconds, build_seconds, submit_seconds, first_task_seconds, gather_seconds, fetches, first_fetch_seconds, last_fetch_seconds, foreign_cpu_share, device_copy_seconds, held_seconds, worker_seconds, latency_seconds, latency_statistic) FROM stdin;
1	1	timed	ok	0	0	1	1	100.06288487479871	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
2	1	timed	ok	0	0	1	2	52.46533392353964	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
3	1	timed	ok	0	0	1	4	28.842208307935252	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
4	1	timed	ok	0	0	1	8	16.883853268954205	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
5	1	timed	ok	0	0	1	1	99.73252367050986	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
6	1	timed	ok	0	0	1	2	52.59500455898151	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
7	1	timed	ok	0	0	1	4	28.93806242379326	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
8	1	timed	ok	0	0	1	8	16.955099458264705	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
9	1	timed	ok	0	0	1	1	99.64875071075377	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
10	1	timed	ok	0	0	1	2	52.168875498623024	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
11	1	timed	ok	0	0	1	4	28.660543757886554	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
12	1	timed	ok	0	0	1	8	16.878487239779016	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
13	2	timed	ok	0	0	1	1	100.17294146759635	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
14	2	timed	ok	0	0	1	2	52.71611837567378	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
15	2	timed	ok	0	0	1	4	28.797539590995854	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
16	2	timed	ok	0	0	1	8	16.765403549846937	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
17	2	timed	ok	0	0	1	1	100.45370406767017	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
18	2	timed	ok	0	0	1	2	52.61730418056063	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
19	2	timed	ok	0	0	1	4	28.672916494312677	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
20	2	timed	ok	0	0	1	8	16.924103142308066	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
21	2	timed	ok	0	0	1	1	100.18245244038002	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
22	2	timed	ok	0	0	1	2	52.577266582978154	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
23	2	timed	ok	0	0	1	4	28.75408598751458	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
24	2	timed	ok	0	0	1	8	16.921192013916464	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
25	3	timed	ok	0	0	1	1	100.09457138145362	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
26	3	timed	ok	0	0	1	2	57.349906061953824	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
27	3	timed	ok	0	0	1	4	36.17520949242554	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
28	3	timed	ok	0	0	1	8	25.31408855295978	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
29	3	timed	ok	0	0	1	1	100.90391454613416	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
30	3	timed	ok	0	0	1	2	57.82989041187007	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
31	3	timed	ok	0	0	1	4	36.19106507074989	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
32	3	timed	ok	0	0	1	8	25.72433601215894	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
33	3	timed	ok	0	0	1	1	100.14070423054527	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
34	3	timed	ok	0	0	1	2	57.34099618598961	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
35	3	timed	ok	0	0	1	4	36.42761783041952	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
36	3	timed	ok	0	0	1	8	25.585240819132792	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
37	4	timed	ok	0	0	1	1	101.02568400525979	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
38	4	timed	ok	0	0	1	2	64.17469311471977	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
39	4	timed	ok	0	0	1	4	47.59940233990616	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
40	4	timed	ok	0	0	1	8	38.640150635412404	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
41	4	timed	ok	0	0	1	1	99.77393127506457	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
42	4	timed	ok	0	0	1	2	64.92996867516491	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
43	4	timed	ok	0	0	1	4	47.02266786272657	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
44	4	timed	ok	0	0	1	8	38.705089147566476	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
45	4	timed	ok	0	0	1	1	99.56832785604433	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
46	4	timed	ok	0	0	1	2	66.08899662900531	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
47	4	timed	ok	0	0	1	4	47.55365460116982	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
48	4	timed	ok	0	0	1	8	38.6817379795065	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
50	6	timed	ok	0	0	1	1	100	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.012	p99
51	6	timed	ok	0	0	1	2	190	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.013000000000000001	p99
52	6	timed	ok	0	0	1	4	340	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.017	p99
53	6	timed	ok	0	0	1	8	560	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.025	p99
49	5	timed	ok	1	1	1	2	31.000999927520752	6574cc375bc2ce41cde136b2a5ba3615	2025-06-15 15:06:40+00	31.000999927520752	\N	\N	f	["simulated-host"]	2	33	0	\N	\N	\N	0	0	10	\N	10	0	0	5e-324	\N	\N	\N	31.000999927520752	62.001999855041504	\N	\N
54	7	warm-up	ok	0	1	1	2	0.1341254270000718	0599f7d1c7c343bf	2026-12-29 17:43:32.682853+00	0.1341254270000718	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	66764800	0.9705882352934883	0.22697941274766653	0.014813918000000093	0.007856587999999998	0.0027506351470947266	0.008762598037719727	0.0186920166015625	0.029319242231395037	1	0.004324913024902344	0.004324913024902344	\N	\N	0.4243898619997708	0.8487797239995416	\N	\N
55	7	timed	ok	1	1	1	2	0.11509700599981443	1e35381c91dc444b	2026-12-29 17:43:33.171368+00	0.11509700599981443	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	66781184	0.9615384615446504	0.24402330477350628	0.012541025999999955	0.007467227999999992	0.00273895263671875	0.006499767303466797	0.013075828552246094	0.024897058642636694	1	0.007585287094116211	0.007585287094116211	\N	\N	0.33865546099968924	0.6773109219993785	\N	\N
56	7	timed	ok	1	2	1	1	0.14268917899971711	46ff9e3bacc24c09	2026-12-29 17:43:33.616219+00	0.14268917899971711	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	1	5	0	66789376	0.870967741938323	0.21794093973365264	0.014315634999999993	0.007117175000000087	0.002557516098022461	0.004533529281616211	0.009468317031860352	0.017448137816245435	1	0.005915164947509766	0.005915164947509766	\N	\N	0.27455743399968924	0.27455743399968924	\N	\N
100	15	warm-up	failed	0	1	1	2	\N	3c7e7ee0ff66443e	2026-12-29 17:44:19.062122+00	0.00237658000060037	The command exited with 1.	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.10862138599986793	0.10862138599986793	\N	\N
57	7	timed	ok	2	1	1	1	0.13432842999918648	1564ba25e41c4a4e	2026-12-29 17:43:34.034985+00	0.13432842999918648	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	1	5	0	66789376	0.8666666666755595	0.16384290985146446	0.013519320000000001	0.006513313999999992	0.0022673606872558594	0.008055925369262695	0.012281179428100586	0.008109157385661092	1	0.006190061569213867	0.006190061569213867	\N	\N	0.23476352699981362	0.23476352699981362	\N	\N
58	7	timed	ok	2	2	1	2	0.09877646799941431	6db0c531706f4dcb	2026-12-29 17:43:34.403414+00	0.09877646799941431	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	66793472	0.9166666666654035	0.17322590691324263	0.013284751000000039	0.007132914000000046	0.002241849899291992	0.004953622817993164	0.009407281875610352	0.015620359143213136	1	0.003842592239379883	0.003842592239379883	\N	\N	0.2883375569999771	0.5766751139999542	\N	\N
59	8	timed	ok	1	1	1	1	10	9b626216254e4529	2026-12-29 17:43:44.362348+00	0.003995218999989447	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.7499999999886313	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.09620237499984796	0.09620237499984796	\N	\N
60	9	timed	ok	1	1	1	1	12	86d5d0ab7a314646	2026-12-29 17:43:44.531518+00	0.005290326000249479	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.09503340599985677	0.09503340599985677	\N	\N
61	9	timed	ok	1	2	1	8	3.6	1419d5e513f24a8d	2026-12-29 17:43:44.684905+00	0.00788687300064339	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.8750000000198952	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.06278742199992848	0.06278742199992848	\N	\N
62	8	timed	ok	1	2	1	8	1.6875	46c1ca00d6dd4a18	2026-12-29 17:43:44.847013+00	0.003887212999870826	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05791478400078631	0.05791478400078631	\N	\N
63	8	timed	ok	1	3	1	2	5.25	3a004af383e146ff	2026-12-29 17:43:44.982917+00	0.004679864000536327	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.06461624900020979	0.06461624900020979	\N	\N
64	9	timed	ok	1	3	1	2	7.2	c6529e5344b544e4	2026-12-29 17:43:45.107463+00	0.0037840439999854425	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5714285714322836	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.057803312999567424	0.057803312999567424	\N	\N
65	9	timed	ok	2	1	1	8	3.6	d85bfb96255b4182	2026-12-29 17:43:45.221371+00	0.0051450439996187924	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.7142857142857143	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.06480704900059209	0.06480704900059209	\N	\N
66	8	timed	ok	2	1	1	8	1.6875	e598f3d51b704249	2026-12-29 17:43:45.348229+00	0.003670254999633471	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.7999999999927241	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05246309799986193	0.05246309799986193	\N	\N
67	8	timed	ok	2	2	1	2	5.25	782c82d428de4c4a	2026-12-29 17:43:45.47216+00	0.003832325000075798	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.08732849399984843	0.08732849399984843	\N	\N
68	9	timed	ok	2	2	1	2	7.2	21638890a1a74313	2026-12-29 17:43:45.653624+00	0.008075117999396753	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.1395127069999944	0.1395127069999944	\N	\N
69	8	timed	ok	2	3	1	1	10	8074f59fda234be1	2026-12-29 17:43:45.886768+00	0.007742518000668497	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.0848716050004441	0.0848716050004441	\N	\N
70	9	timed	ok	2	3	1	1	12	04c3ebbe7aad4f30	2026-12-29 17:43:46.073863+00	0.006479339000179607	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.08213092200003302	0.08213092200003302	\N	\N
71	8	timed	ok	3	1	1	2	5.25	66cdb15971124d90	2026-12-29 17:43:46.24851+00	0.004041268000037235	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.07341833299960854	0.07341833299960854	\N	\N
72	9	timed	ok	3	1	1	2	7.2	4f4b294c51bc4f16	2026-12-29 17:43:46.415254+00	0.00996400599979097	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.11361531599959562	0.11361531599959562	\N	\N
73	8	timed	ok	3	2	1	1	10	27c27b4237414ee3	2026-12-29 17:43:46.615271+00	0.004368015000181913	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.057678195999869786	0.057678195999869786	\N	\N
74	9	timed	ok	3	2	1	1	12	9c9cccdd46ed4c6b	2026-12-29 17:43:46.734485+00	0.004311474999667553	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.06279953499961266	0.06279953499961266	\N	\N
75	9	timed	ok	3	3	1	8	3.6	b2490bdca48c48fd	2026-12-29 17:43:46.860752+00	0.007138156999644707	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.857142857139145	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05949428499934584	0.05949428499934584	\N	\N
76	8	timed	ok	3	3	1	8	1.6875	6eea677c4fc548a1	2026-12-29 17:43:46.978682+00	0.00441084799967939	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05920873400009441	0.05920873400009441	\N	\N
77	10	timed	ok	1	1	1	5	4.32	a84dac75cf1d45f0	2026-12-29 17:43:51.445243+00	0.003930974000468268	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5000000000454747	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.08336022999992565	0.08336022999992565	\N	\N
78	10	timed	ok	2	1	1	5	4.32	a59ed9ce08b0432e	2026-12-29 17:43:51.570885+00	0.003899035000358708	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05048723100026109	0.05048723100026109	\N	\N
79	10	timed	ok	3	1	1	5	4.32	0babbc7a4edc470a	2026-12-29 17:43:51.65698+00	0.003775600999688322	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.49999999995452526	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.050929379999615776	0.050929379999615776	\N	\N
80	11	timed	ok	1	1	1	4	4.8	aab6a3b4807f4431	2026-12-29 17:43:54.074991+00	0.0034845780000978266	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.4999999999848418	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.07932346500001586	0.07932346500001586	\N	\N
81	11	timed	ok	2	1	1	4	4.8	209d5a2d99ef439b	2026-12-29 17:43:54.191111+00	0.003517606000059459	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04797538600087137	0.04797538600087137	\N	\N
82	11	timed	ok	3	1	1	4	4.8	9002e0d0fb46449f	2026-12-29 17:43:54.271117+00	0.0035441769996396033	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.7500000000454747	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.042285077999622445	0.042285077999622445	\N	\N
83	12	timed	ok	1	1	1	3	5.6	e8666cb7a3364022	2026-12-29 17:43:56.608086+00	0.004158150999501231	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5000000000303164	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.0806040600000415	0.0806040600000415	\N	\N
84	14	timed	ok	1	1	1	1	12	d8a5945d290f42d0	2026-12-29 17:44:10.900809+00	0.0037139699998078868	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.40000000001455194	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.07772266299980402	0.07772266299980402	\N	\N
85	13	timed	ok	1	1	1	1	12	768a2f8c1129481f	2026-12-29 17:44:11.035649+00	0.003776759000174934	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.39999999997817215	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.07884731000012835	0.07884731000012835	\N	\N
86	14	timed	ok	1	2	1	8	3.6	8d7a8b71b97b4ee6	2026-12-29 17:44:11.163692+00	0.003746758000488626	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.048341691000132414	0.048341691000132414	\N	\N
87	13	timed	ok	1	2	1	8	2.025	fcc6530b67084541	2026-12-29 17:44:11.299794+00	0.0038203129997782526	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.39999999997817215	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04971194399968226	0.04971194399968226	\N	\N
88	13	timed	ok	2	1	1	8	2.025	943113e8b0184a88	2026-12-29 17:44:11.423666+00	0.004751061000206391	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.06037665100029699	0.06037665100029699	\N	\N
89	14	timed	ok	2	1	1	8	3.6	9312029a27e04be1	2026-12-29 17:44:11.555279+00	0.003424016999815649	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6666666666767722	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.056631075000041164	0.056631075000041164	\N	\N
90	14	timed	ok	2	2	1	1	12	c0beffb68bec4469	2026-12-29 17:44:11.696075+00	0.0037104999992152443	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5999999999854481	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.046093807999568526	0.046093807999568526	\N	\N
91	13	timed	ok	2	2	1	1	12	e6ca021610464755	2026-12-29 17:44:11.831103+00	0.003966190000028291	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.4000000000363798	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04878024099980394	0.04878024099980394	\N	\N
92	13	timed	ok	3	1	1	1	12	842cfc712596468b	2026-12-29 17:44:11.949054+00	0.004125682999983837	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.75	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.048808317000293755	0.048808317000293755	\N	\N
93	14	timed	ok	3	1	1	1	12	04b787f1a6d847b2	2026-12-29 17:44:12.067856+00	0.004062959999828308	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.049019222000424634	0.049019222000424634	\N	\N
94	13	timed	ok	3	2	1	8	2.025	ad9da9b6419f4a6b	2026-12-29 17:44:12.202812+00	0.0036359229998197407	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.7999999999927241	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.047120550000727235	0.047120550000727235	\N	\N
95	14	timed	ok	3	2	1	8	3.6	0b59160f9cdf4dfe	2026-12-29 17:44:12.319561+00	0.003924071999790613	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5000000000227374	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.049492147000819386	0.049492147000819386	\N	\N
96	13	timed	ok	4	1	1	8	2.025	f1e99cccb1f94de6	2026-12-29 17:44:12.463763+00	0.004267884999535454	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.7142857142931387	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05105405700032861	0.05105405700032861	\N	\N
97	14	timed	ok	4	1	1	8	3.6	acc5373832b443a3	2026-12-29 17:44:12.583223+00	0.00343717700070556	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.4000000000582077	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.044344539000121586	0.044344539000121586	\N	\N
98	13	timed	ok	4	2	1	1	12	e66b04e7379943ee	2026-12-29 17:44:12.705472+00	0.003252520999922126	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5999999999854481	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.03850434900050459	0.03850434900050459	\N	\N
99	14	timed	ok	4	2	1	1	12	4188b0f772a54e89	2026-12-29 17:44:12.801702+00	0.003041416000087338	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.7499999999886313	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.03317685299953155	0.03317685299953155	\N	\N
101	16	warm-up	ok	0	1	1	2	0.0833042430003843	8a19dac006c948ab	2026-12-29 17:44:23.071455+00	0.0833042430003843	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	66805760	0.29999999999909055	0.020593684185469148	0.009582668999999988	0.006377663000000089	0.002539396286010742	0.004155158996582031	0.008585691452026367	0.005764322193499538	1	0.004018545150756836	0.004018545150756836	\N	\N	0.24051251699984277	0.48102503399968555	\N	\N
102	16	timed	ok	1	1	1	1	0.12801943899921753	142388c3d55a4a5e	2026-12-29 17:44:23.354276+00	0.12801943899921753	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	1	5	0	66809856	0.5925925925883508	0.1262794714629421	0.013584079999999998	0.006714065000000047	0.002424001693725586	0.004631519317626953	0.009540557861328125	0.0077611077003894025	1	0.0037910938262939453	0.0037910938262939453	\N	\N	0.22657574499953625	0.22657574499953625	\N	\N
103	16	timed	ok	1	2	1	2	0.08722941199994239	423392985f2f4ec7	2026-12-29 17:44:23.640358+00	0.08722941199994239	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	66809856	0.33333333333333337	0.03538313798439026	0.012438822999999988	0.007378878000000033	0.0022535324096679688	0.0045659542083740234	0.009379148483276367	0.00821248809552344	1	0.003586292266845703	0.003586292266845703	\N	\N	0.18237881599998218	0.36475763199996436	\N	\N
104	16	timed	ok	2	1	1	2	0.09059661399987817	b47bfdb429884cc1	2026-12-29 17:44:23.922434+00	0.09059661399987817	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	66809856	0.34782608696477424	0.046692362849677004	0.014813020000000066	0.00727940699999996	0.0022628307342529297	0.005564689636230469	0.01091909408569336	0.007900414582763915	1	0.004258155822753906	0.004258155822753906	\N	\N	0.1906723250003779	0.3813446500007558	\N	\N
105	16	timed	ok	2	2	1	1	0.12748925300002156	f7f5d391625d4ba3	2026-12-29 17:44:24.192648+00	0.12748925300002156	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	1	5	0	66813952	0.21428571428478627	0.024103563041428473	0.015151945000000056	0.0072104459999999815	0.0025260448455810547	0.005013227462768555	0.009838104248046875	0.006501122430563555	1	0.004092216491699219	0.004092216491699219	\N	\N	0.21866171700003179	0.21866171700003179	\N	\N
106	17	warm-up	ok	0	1	1	2	200	b2fb5dfb23c94a5d	2026-12-29 17:44:57.483412+00	0.007102587000190397	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5000000000113687	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.12375159400016855	0.12375159400016855	\N	\N
107	17	timed	ok	1	1	1	1	100	c173679d61e34d3c	2026-12-29 17:44:57.650248+00	0.004837866000343638	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.39999999997817215	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05028773699996236	0.05028773699996236	\N	\N
108	17	timed	ok	1	2	1	2	200	a7d6d90ddf7c43c9	2026-12-29 17:44:57.761877+00	0.0042063999999299995	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.33333333337375537	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04897468600029242	0.04897468600029242	\N	\N
109	18	warm-up	ok	0	1	1	2	200	25840bef06fd4396	2026-12-29 17:45:01.467368+00	0.005031409999901371	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.11669356699985656	0.11669356699985656	\N	\N
110	18	timed	ok	1	1	1	2	200	e91287c90bc94d96	2026-12-29 17:45:01.627065+00	0.00391589499940892	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5999999999854481	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04714569699990534	0.04714569699990534	\N	\N
111	18	timed	ok	1	2	1	1	100	6c128ac733664f48	2026-12-29 17:45:01.728091+00	0.003972329000134778	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.49999999995452526	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04783723300079146	0.04783723300079146	\N	\N
\.
COPY public.version (id, service_id, label, released_at, candidate, appearance, "position", commit_hash, grew_from) FROM stdin;
1	1	1.0	2026-01-01 00:00:00+00	f	1	1	\N	\N
2	1	1.1	2026-02-01 00:00:00+00	f	2	2	\N	\N
3	1	1.2	2026-03-01 00:00:00+00	f	3	3	\N	\N
4	1	pr-7	\N	t	4	\N	\N	\N
5	2	unversioned	\N	f	1	1	\N	\N
6	3	unversioned	\N	f	1	1	\N	\N
7	4	1.0	\N	f	1	1	\N	\N
8	5	v1	2026-01-01 00:00:00+00	f	1	1	04275477d80c437f04d514c2b2dab2e68d37fbb7	\N
9	5	v2	2026-01-01 00:00:00+00	f	2	2	1249304b2f6e75c448b0bff565479ff7a970c58e	v1
10	5	ed27265f17	\N	t	3	\N	ed27265f17eb7f6d61f5dd284efded549e12edf3	v1
11	5	1249304b2f	\N	t	4	\N	1249304b2f6e75c448b0bff565479ff7a970c58e	v2
12	6	1.1	\N	f	1	1	\N	\N
13	4	1.1	\N	f	2	2	\N	\N
14	7	1.0	\N	f	1	1	\N	\N
15	7	1.1	\N	f	2	2	\N	\N
\.
SELECT pg_catalog.setval('public.bisect_visit_id_seq', 6, true);
SELECT pg_catalog.setval('public.mark_id_seq', 4, true);
SELECT pg_catalog.setval('public.offload_id_seq', 1, true);
SELECT pg_catalog.setval('public.roofline_id_seq', 1, true);
SELECT pg_catalog.setval('public.schedule_alert_id_seq', 2, true);
SELECT pg_catalog.setval('public.schedule_slot_id_seq', 2, true);
SELECT pg_catalog.setval('public.service_id_seq', 7, true);
SELECT pg_catalog.setval('public.sweep_id_seq', 18, true);
SELECT pg_catalog.setval('public.trial_id_seq', 111, true);
SELECT pg_catalog.setval('public.version_id_seq', 15, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.bisect_visit
    ADD CONSTRAINT pk_bisect_visit PRIMARY KEY (id);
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
ALTER TABLE ONLY public.bisect_visit
    ADD CONSTRAINT uq_bisect_visit_uid UNIQUE (uid);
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
CREATE INDEX ix_bisect_visit_bisection ON public.bisect_visit USING btree (bisection);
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
