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
CREATE TABLE public.service_setting (
    service character varying NOT NULL,
    experiment character varying NOT NULL,
    owner character varying,
    production json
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
    COALESCE(of_experiment.owner, of_service.owner, service.owner) AS owner,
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
   FROM (((((public.fit
     JOIN public.series ON (((series.id)::text = (fit.series_id)::text)))
     JOIN public.service ON ((service.id = series.service_id)))
     JOIN public.version ON ((version.id = fit.version_id)))
     LEFT JOIN public.service_setting of_service ON ((((of_service.service)::text = (service.name)::text) AND ((of_service.experiment)::text = ''::text))))
     LEFT JOIN public.service_setting of_experiment ON ((((of_experiment.service)::text = (service.name)::text) AND ((of_experiment.experiment)::text = (series.experiment)::text))));
CREATE TABLE public.former_name (
    name character varying NOT NULL,
    service character varying NOT NULL
);
CREATE TABLE public.lease (
    id character varying NOT NULL,
    resource character varying NOT NULL,
    system character varying NOT NULL,
    pid integer NOT NULL,
    born double precision NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    service character varying,
    taken_at timestamp with time zone
);
CREATE TABLE public.mark (
    id integer NOT NULL,
    action character varying NOT NULL,
    series_id character varying NOT NULL,
    version_id integer NOT NULL,
    sweep_id integer,
    reason character varying NOT NULL,
    marked_at timestamp with time zone NOT NULL,
    marked_by character varying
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
scalewatch_0006
\.
COPY public.bisect_visit (id, uid, bisection, service, experiment, visited_at, commit_hash, environment, pairs, trials, timed_out, error, confirms) FROM stdin;
1	0959e21bc7ce469384bbe25f00eda61b	ba8bd23f230fee190038d16c93b98814	simulated-commits	job	2026-12-29 19:33:21.168533+00	7b87b7c097b218dd94aab8e96e0465478ade038e	simulated	[[10.0, 1.6875], [10.0, 1.6875], [10.0, 1.6875]]	6	f	\N	\N
2	2639697061e84c96aeaa40b05c5fe2e4	ba8bd23f230fee190038d16c93b98814	simulated-commits	job	2026-12-29 19:33:23.562112+00	46ac49a344a0c8f81bea82eaed286c7e569c7941	simulated	[[12.0, 3.6], [12.0, 3.6], [12.0, 3.6]]	6	f	\N	\N
3	39614a5aad6249b196d1e0ad52abb33f	ba8bd23f230fee190038d16c93b98814	simulated-commits	job	2026-12-29 19:33:25.254324+00	cb789e78257fa8f72e641f98bcced83a0ea11a75	simulated	[]	1	f	The command exited with 1.	\N
4	9db05b9e3b7140b2b229321278a68251	ba8bd23f230fee190038d16c93b98814	simulated-commits	job	2026-12-29 19:33:27.599254+00	ad4a52ba0e3afb497255130048209f6d0b88a397	simulated	[[12.0, 2.025], [12.0, 2.025]]	4	f	\N	\N
5	2012622c7d7e4918a4aeb9e93e8d1eec	ba8bd23f230fee190038d16c93b98814	simulated-commits	job	2026-12-29 19:33:33.842197+00	ad4a52ba0e3afb497255130048209f6d0b88a397	simulated	[[12.0, 2.025], [12.0, 2.025], [12.0, 2.025], [12.0, 2.025]]	8	f	\N	\N
6	9409c893066c4ccfbbad68500cb503cd	ba8bd23f230fee190038d16c93b98814	simulated-commits	job	2026-12-29 19:33:33.865922+00	46ac49a344a0c8f81bea82eaed286c7e569c7941	simulated	[[12.0, 3.6], [12.0, 3.6], [12.0, 3.6], [12.0, 3.6]]	8	f	\N	t
\.
COPY public.drift (service_id, method, briefs, record) FROM stdin;
2	3.3 forms 5 4	[{"experiment":"recorded","series":"25dc136cfbde","environment":"Spark, 2 threads per worker","current":true,"status":"unknown","measured_at":"2025-06-15T15:06:40Z","metric":"time","unit":"s","alpha":{"value":null,"low":null,"high":null},"trend":[],"ceiling":null,"currency":null,"changes":[],"breaks":[],"warnings":[{"code":"few-points","message":"unversioned has no earlier release in this series to be compared with.","remedy":"Measure one with `scalewatch run FILE --version V`."}],"basis":{"newest":"unversioned","dated":"2025-06-15T15:06:40Z","failed_check":null,"is_in_doubt":false,"is_comparable":false,"is_muted":false,"measured_between":["2025-06-15T15:06:40Z","2025-06-15T15:06:40Z"]}}]	[{"service":"simulated-spark","experiment":"recorded","series":{"id":"25dc136cfbde","service":"simulated-spark","experiment":"recorded","environment":"Spark, 2 threads per worker","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s","noun":"worker"},"measured_at":"2025-06-15T15:06:40Z","metric":"time","unit":"s","currency":null,"status":"unknown","muted":null,"current":true,"versions":[{"version":"unversioned","commit":null,"released_at":null,"measured_at":"2025-06-15T15:06:40Z","sweeps":[5],"current_sweeps":[5],"predecessor":null,"branch":false,"workers":[2],"law":null,"alpha":{"value":null,"low":null,"high":null},"beta":{"value":null,"low":null,"high":null},"speed":{"value":null,"low":null,"high":null},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":null,"peak":null}],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"few-points","message":"unversioned has no earlier release in this series to be compared with.","remedy":"Measure one with `scalewatch run FILE --version V`."}],"basis":{"newest":"unversioned","dated":"2025-06-15T15:06:40Z","failed_check":null,"is_in_doubt":false,"is_comparable":false,"is_muted":false,"measured_between":["2025-06-15T15:06:40Z","2025-06-15T15:06:40Z"]},"experiment_file":null}]
3	3.3 forms 5 4	[{"experiment":"imported","series":"03c203a49b2e","environment":"imported","current":true,"status":"unknown","measured_at":"2026-12-29T19:32:37.328503Z","metric":"throughput","unit":"req/s","alpha":{"value":0.05600380702164455,"low":0.0107332361366341,"high":0.07479407636279069},"trend":[0.05600380702164455],"ceiling":{"value":16.20519755614644,"low":14.800727681042428,"high":17.850773975417777},"currency":null,"changes":[],"breaks":[],"warnings":[{"code":"few-points","message":"unversioned has no earlier release in this series to be compared with.","remedy":"Measure one with `scalewatch run FILE --version V`."}],"basis":{"newest":"unversioned","dated":"2026-12-29T19:32:37.328503Z","failed_check":null,"is_in_doubt":false,"is_comparable":false,"is_muted":false,"measured_between":null}}]	[{"service":"simulated-clients","experiment":"imported","series":{"id":"03c203a49b2e","service":"simulated-clients","experiment":"imported","environment":"imported","mode":"strong","size":null,"params":{},"revision":1,"metric":"throughput","unit":"req/s","noun":"connection"},"measured_at":"2026-12-29T19:32:37.328503Z","metric":"throughput","unit":"req/s","currency":null,"status":"unknown","muted":null,"current":true,"versions":[{"version":"unversioned","commit":null,"released_at":null,"measured_at":"2026-12-29T19:32:37.328503Z","sweeps":[6],"current_sweeps":[6],"predecessor":null,"branch":false,"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.05600380702164455,"low":0.0107332361366341,"high":0.07479407636279069},"beta":{"value":0.0007003616617637159,"low":0.0,"high":0.006084225098432429},"speed":{"value":100.1588392810609,"low":95.95725760147222,"high":104.54439129339475},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":16.20519755614644,"low":14.800727681042428,"high":17.850773975417777},"peak":null}],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"few-points","message":"unversioned has no earlier release in this series to be compared with.","remedy":"Measure one with `scalewatch run FILE --version V`."}],"basis":{"newest":"unversioned","dated":"2026-12-29T19:32:37.328503Z","failed_check":null,"is_in_doubt":false,"is_comparable":false,"is_muted":false,"measured_between":null},"experiment_file":null}]
1	3.3 forms 5 4	[{"experiment":"imported","series":"68784686e17f","environment":"imported","current":true,"status":"stable","measured_at":"2026-12-29T19:32:31.735095Z","metric":"time","unit":"s","alpha":{"value":0.1477956736231667,"low":0.1376968205150194,"high":0.15183658039471154},"trend":[0.04886813668313733,0.1477956736231667],"ceiling":{"value":6.74942626030842,"low":6.596455770529556,"high":6.907908122203318},"currency":"EUR","changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.04886813668313733,"after":0.1477956736231667,"change":{"value":0.09892753694002937,"low":0.08869225140590992,"high":0.10439356872939567},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","branch":false,"effect":{"workers":8,"time_change":{"value":0.5139360488320845,"low":0.4914649111219628,"high":0.5367457476616948},"ceiling_before":20.296856200422937,"ceiling_after":6.74942626030842,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":16.871329401030565,"value_after":25.54211377194079,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-03-01T00:00:00Z","first_seen":"2026-03-01T00:00:00Z","is_controlled":false,"sweeps_before":[2],"sweeps_after":[3],"cause":null}],"breaks":[],"warnings":[],"basis":{"newest":"1.2","dated":"2026-03-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true,"is_muted":false,"measured_between":["2026-02-01T00:00:00Z","2026-03-01T00:00:00Z"]}}]	[{"service":"simulated é","experiment":"imported","series":{"id":"68784686e17f","service":"simulated é","experiment":"imported","environment":"imported","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s","noun":"worker"},"measured_at":"2026-12-29T19:32:31.735095Z","metric":"time","unit":"s","currency":"EUR","status":"stable","muted":null,"current":true,"versions":[{"version":"1.1","commit":null,"released_at":"2026-02-01T00:00:00Z","measured_at":"2026-12-29T19:32:31.735095Z","sweeps":[2],"current_sweeps":[2],"predecessor":null,"branch":false,"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.04886813668313733,"low":0.04518729765024739,"high":0.05053374043704129},"beta":{"value":0.000059861503862512106,"low":0.0,"high":0.0005762860936008474},"speed":{"value":100.28711466587468,"low":100.06740614974463,"high":100.50730557516269},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":20.296856200422937,"low":19.816381564014378,"high":20.79853584606834},"peak":null},{"version":"1.2","commit":null,"released_at":"2026-03-01T00:00:00Z","measured_at":"2026-12-29T19:32:31.735095Z","sweeps":[3],"current_sweeps":[3],"predecessor":"1.1","branch":false,"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.1477956736231667,"low":0.1376968205150194,"high":0.15183658039471154},"beta":{"value":0.0000515845277262961,"low":0.0,"high":0.0013860291741595882},"speed":{"value":100.32765281636169,"low":99.68278113983446,"high":100.97669632150797},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":6.74942626030842,"low":6.596455770529556,"high":6.907908122203318},"peak":null}],"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.04886813668313733,"after":0.1477956736231667,"change":{"value":0.09892753694002937,"low":0.08869225140590992,"high":0.10439356872939567},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","branch":false,"effect":{"workers":8,"time_change":{"value":0.5139360488320845,"low":0.4914649111219628,"high":0.5367457476616948},"ceiling_before":20.296856200422937,"ceiling_after":6.74942626030842,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":16.871329401030565,"value_after":25.54211377194079,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-03-01T00:00:00Z","first_seen":"2026-03-01T00:00:00Z","is_controlled":false,"sweeps_before":[2],"sweeps_after":[3],"cause":null}],"checks":[],"breaks":[],"marks":[{"action":"mute","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"pr-7","sweep":null,"reason":"flaky","marked_at":"2026-12-29T19:32:39.499564Z","marked_by":"simulated-user"},{"action":"unmute","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"pr-7","sweep":null,"reason":"mended","marked_at":"2026-12-29T19:32:41.665151Z","marked_by":"simulated-user"},{"action":"exclude","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.0","sweep":1,"reason":"a noisy host","marked_at":"2026-12-29T19:32:43.697643Z","marked_by":"simulated-user"},{"action":"accept","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.2","sweep":null,"reason":"planned","marked_at":"2026-12-29T19:32:45.866662Z","marked_by":"simulated-user"}],"warnings":[],"basis":{"newest":"1.2","dated":"2026-03-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true,"is_muted":false,"measured_between":["2026-02-01T00:00:00Z","2026-03-01T00:00:00Z"]},"experiment_file":null}]
5	3.3 forms 5 4	[{"experiment":"job","series":"534b6b52ce41","environment":"simulated","current":true,"status":"worse","measured_at":"2026-12-29T19:33:03.191966Z","metric":"time","unit":"s","alpha":{"value":0.20000000000000018,"low":0.19999999649521863,"high":0.2000000007544894},"trend":[0.04999999999999998,0.20000000000000018],"ceiling":{"value":4.999999999999996,"low":4.999999982536331,"high":5.00000001746366},"currency":null,"changes":[{"version":"v2","since":"v1","sweep":9,"parameter":"speed","kind":"step","before":10.000000000000002,"after":11.999999999999995,"change":{"value":1.999999999999993,"low":1.9999999749606239,"high":2.000000025039361},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":null,"branch":false,"effect":{"workers":8,"time_change":{"value":1.1333333333333333,"low":1.133333333333332,"high":1.1333333333333346},"ceiling_before":20.000000000000007,"ceiling_after":4.999999999999996,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":1.6875000000000002,"value_after":3.6000000000000005,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-01-01T00:00:00Z","first_seen":"2026-12-29T19:33:03.191966Z","is_controlled":true,"sweeps_before":[8],"sweeps_after":[9],"cause":null},{"version":"v2","since":"v1","sweep":9,"parameter":"alpha","kind":"step","before":0.04999999999999998,"after":0.20000000000000018,"change":{"value":0.1500000000000002,"low":0.14999999647124165,"high":0.1500000031938389},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":null,"branch":false,"effect":{"workers":8,"time_change":{"value":1.1333333333333333,"low":1.133333333333332,"high":1.1333333333333346},"ceiling_before":20.000000000000007,"ceiling_after":4.999999999999996,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":1.6875000000000002,"value_after":3.6000000000000005,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-01-01T00:00:00Z","first_seen":"2026-12-29T19:33:03.191966Z","is_controlled":true,"sweeps_before":[8],"sweeps_after":[9],"cause":null}],"breaks":[],"warnings":[],"basis":{"newest":"v2","dated":"2026-01-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true,"is_muted":false,"measured_between":["2026-12-29T19:33:02.201395Z","2026-12-29T19:33:03.191966Z"]}}]	[{"service":"simulated-commits","experiment":"job","series":{"id":"534b6b52ce41","service":"simulated-commits","experiment":"job","environment":"simulated","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s","noun":"worker"},"measured_at":"2026-12-29T19:33:03.191966Z","metric":"time","unit":"s","currency":null,"status":"worse","muted":null,"current":true,"versions":[{"version":"v1","commit":"7b87b7c097b218dd94aab8e96e0465478ade038e","released_at":"2026-01-01T00:00:00Z","measured_at":"2026-12-29T19:33:02.201395Z","sweeps":[8],"current_sweeps":[8],"predecessor":null,"branch":false,"workers":[1,2,8],"law":"usl","alpha":{"value":0.04999999999999998,"low":0.04999999689655804,"high":0.05000000041066187},"beta":{"value":0.0,"low":0.0,"high":3.657690317638652e-10},"speed":{"value":10.000000000000002,"low":9.99999998397019,"high":10.000000016029816},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":20.000000000000007,"low":19.999999847914886,"high":20.000000152085132},"peak":null},{"version":"v2","commit":"46ac49a344a0c8f81bea82eaed286c7e569c7941","released_at":"2026-01-01T00:00:00Z","measured_at":"2026-12-29T19:33:03.191966Z","sweeps":[9],"current_sweeps":[9],"predecessor":"v1","branch":false,"workers":[1,2,8],"law":"usl","alpha":{"value":0.20000000000000018,"low":0.19999999649521863,"high":0.2000000007544894},"beta":{"value":0.0,"low":0.0,"high":4.0448993628064763e-10},"speed":{"value":11.999999999999995,"low":11.999999980764219,"high":12.00000001923577},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":4.999999999999996,"low":4.999999982536331,"high":5.00000001746366},"peak":null}],"changes":[{"version":"v2","since":"v1","sweep":9,"parameter":"speed","kind":"step","before":10.000000000000002,"after":11.999999999999995,"change":{"value":1.999999999999993,"low":1.9999999749606239,"high":2.000000025039361},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":null,"branch":false,"effect":{"workers":8,"time_change":{"value":1.1333333333333333,"low":1.133333333333332,"high":1.1333333333333346},"ceiling_before":20.000000000000007,"ceiling_after":4.999999999999996,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":1.6875000000000002,"value_after":3.6000000000000005,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-01-01T00:00:00Z","first_seen":"2026-12-29T19:33:03.191966Z","is_controlled":true,"sweeps_before":[8],"sweeps_after":[9],"cause":null},{"version":"v2","since":"v1","sweep":9,"parameter":"alpha","kind":"step","before":0.04999999999999998,"after":0.20000000000000018,"change":{"value":0.1500000000000002,"low":0.14999999647124165,"high":0.1500000031938389},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":null,"branch":false,"effect":{"workers":8,"time_change":{"value":1.1333333333333333,"low":1.133333333333332,"high":1.1333333333333346},"ceiling_before":20.000000000000007,"ceiling_after":4.999999999999996,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":1.6875000000000002,"value_after":3.6000000000000005,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-01-01T00:00:00Z","first_seen":"2026-12-29T19:33:03.191966Z","is_controlled":true,"sweeps_before":[8],"sweeps_after":[9],"cause":null}],"checks":[],"breaks":[],"marks":[],"warnings":[],"basis":{"newest":"v2","dated":"2026-01-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true,"is_muted":false,"measured_between":["2026-12-29T19:33:02.201395Z","2026-12-29T19:33:03.191966Z"]},"experiment_file":"job.toml"}]
6	3.3 forms 5 4	[{"experiment":"failing","series":"13b279bf3e30","environment":"simulated","current":true,"status":"unknown","measured_at":null,"metric":"time","unit":"s","alpha":{"value":null,"low":null,"high":null},"trend":[],"ceiling":null,"currency":null,"changes":[],"breaks":[],"warnings":[{"code":"trials-failed","message":"Version 1.1 has no successful trial.","remedy":"Mend the failure, and measure it again."}],"basis":{"newest":null,"dated":"2026-12-29T19:33:39.593613Z","failed_check":null,"is_in_doubt":true,"is_comparable":false,"is_muted":false,"measured_between":["2026-12-29T19:33:39.593613Z","2026-12-29T19:33:39.593613Z"]}}]	[{"service":"simulated-failure","experiment":"failing","series":{"id":"13b279bf3e30","service":"simulated-failure","experiment":"failing","environment":"simulated","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s","noun":"worker"},"measured_at":null,"metric":"time","unit":"s","currency":null,"status":"unknown","muted":null,"current":true,"versions":[],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"trials-failed","message":"Version 1.1 has no successful trial.","remedy":"Mend the failure, and measure it again."}],"basis":{"newest":null,"dated":"2026-12-29T19:33:39.593613Z","failed_check":null,"is_in_doubt":true,"is_comparable":false,"is_muted":false,"measured_between":["2026-12-29T19:33:39.593613Z","2026-12-29T19:33:39.593613Z"]},"experiment_file":null}]
4	3.3 forms 5 4	[{"experiment":"tasks","series":"edfb65e5d654","environment":"simulated","current":true,"status":"unknown","measured_at":"2026-12-29T19:33:44.400827Z","metric":"time","unit":"s","alpha":{"value":0.4384926801339801,"low":0.0,"high":1.0},"trend":[0.3537015806546123,0.4384926801339801],"ceiling":{"value":2.280539779351512,"low":1.0,"high":null},"currency":null,"changes":[],"breaks":[],"warnings":[{"code":"noisy","message":"The trials of 1.1 scatter too much for a change to show.","remedy":"Use more repeats, or a quieter machine."}],"basis":{"newest":"1.1","dated":"2026-12-29T19:33:44.400827Z","failed_check":null,"is_in_doubt":false,"is_comparable":false,"is_muted":false,"measured_between":["2026-12-29T19:32:53.517564Z","2026-12-29T19:33:44.400827Z"]}}]	[{"service":"simulated-tasks","experiment":"tasks","series":{"id":"edfb65e5d654","service":"simulated-tasks","experiment":"tasks","environment":"simulated","mode":"strong","size":4.0,"params":{"seconds_per_item":0.02},"revision":1,"metric":"time","unit":"s","noun":"worker"},"measured_at":"2026-12-29T19:33:44.400827Z","metric":"time","unit":"s","currency":null,"status":"unknown","muted":null,"current":true,"versions":[{"version":"1.0","commit":null,"released_at":null,"measured_at":"2026-12-29T19:32:53.517564Z","sweeps":[7],"current_sweeps":[7],"predecessor":null,"branch":false,"workers":[1,2],"law":"amdahl","alpha":{"value":0.3537015806546123,"low":0.21416125877592865,"high":0.5092816865097642},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.12542250334526922,"low":0.11775690322209417,"high":0.13358710967224696},"scheduler_seconds_per_task":{"value":0.0024892438294881834,"low":0.0022265228761248848,"high":0.002782964823352413},"ceiling":{"value":2.82724210095203,"low":1.9635498909321716,"high":4.669378606175798},"peak":null},{"version":"1.1","commit":null,"released_at":null,"measured_at":"2026-12-29T19:33:44.400827Z","sweeps":[16],"current_sweeps":[16],"predecessor":"1.0","branch":false,"workers":[1,2],"law":"amdahl","alpha":{"value":0.4384926801339801,"low":0.0,"high":1.0},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.1290451633684357,"low":0.09238594936475189,"high":0.18025093970771877},"scheduler_seconds_per_task":{"value":0.002883233666191991,"low":0.002191985474497194,"high":0.0037924687323805306},"ceiling":{"value":2.280539779351512,"low":1.0,"high":null},"peak":null}],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"noisy","message":"The trials of 1.1 scatter too much for a change to show.","remedy":"Use more repeats, or a quieter machine."}],"basis":{"newest":"1.1","dated":"2026-12-29T19:33:44.400827Z","failed_check":null,"is_in_doubt":false,"is_comparable":false,"is_muted":false,"measured_between":["2026-12-29T19:32:53.517564Z","2026-12-29T19:33:44.400827Z"]},"experiment_file":null}]
\.
COPY public.fit (series_id, version_id, method, measured_at, trials, min_workers, max_workers, law, warnings, amdahl_alpha, amdahl_alpha_low, amdahl_alpha_high, ceiling, ceiling_low, ceiling_high, usl_alpha, usl_alpha_low, usl_alpha_high, usl_beta, usl_beta_low, usl_beta_high, peak, peak_low, peak_high, single_worker, single_worker_low, single_worker_high, record) FROM stdin;
68784686e17f	2	2003	2026-12-29 19:32:31.735095+00	12	1	8	usl		0.04926871384047952	0.04808030754669856	0.050463299607429506	20.296856200422937	19.816381564014378	20.79853584606834	0.04886813668313733	0.04518729765024739	0.05053374043704129	5.9861503862512106e-05	0	0.0005762860936008474	126.05107502700298	40.710030518507416	\N	100.28711466587468	100.06740614974463	100.50730557516269	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.17294146759635,100.45370406767017,100.18245244038002],"outliers":[],"typical":{"value":100.26943364781853,"low":100.02814344734927,"high":100.51130589408845},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[52.71611837567378,52.61730418056063,52.577266582978154],"outliers":[],"typical":{"value":52.636824924425454,"low":52.45063199989518,"high":52.823678809631005},"speedup":{"value":1.904929368209095,"low":1.8967840813709345,"high":1.9131096330388613},"efficiency":{"value":0.9524646841045475,"low":0.9483920406854672,"high":0.9565548165194306},"karp_flatt":{"value":0.0499076938901335,"low":0.04541839393862568,"high":0.05441627206954647}},{"workers":4,"values":[28.797539590995854,28.672916494312677,28.75408598751458],"outliers":[],"typical":{"value":28.741536872853928,"low":28.591915769720302,"high":28.891940941168453},"speedup":{"value":3.4886594301267837,"low":3.4686620735864007,"high":3.5087720744236908},"efficiency":{"value":0.8721648575316959,"low":0.8671655183966002,"high":0.8771930186059227},"karp_flatt":{"value":0.048857407849126476,"low":0.04666665100658163,"high":0.05106079473309485}},{"workers":8,"values":[16.765403549846937,16.924103142308066,16.921192013916464],"outliers":[],"typical":{"value":16.871329401030565,"low":16.741055222625146,"high":17.002617336414467},"speedup":{"value":5.943185107967467,"low":5.895137213422681,"high":5.991624613442856},"efficiency":{"value":0.7428981384959333,"low":0.7368921516778352,"high":0.748953076680357},"karp_flatt":{"value":0.049439937259884346,"low":0.04788530457406294,"high":0.05100724086830514}}],"amdahl":{"alpha":{"value":0.04926871384047952,"low":0.04808030754669856,"high":0.050463299607429506},"ceiling":{"value":20.296856200422937,"low":19.816381564014378,"high":20.79853584606834},"single_worker":{"value":100.27725937990895,"low":100.08717038380318,"high":100.46770939957351},"band":{"log_t1":4.607938943238818,"spread":[3.6002524670192485e-6,-1.202298077864375e-6,0.0,-1.202298077864375e-6,1.4199681420984947e-6,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.04886813668313733,"low":0.04518729765024739,"high":0.05053374043704129},"beta":{"value":0.000059861503862512106,"low":0.0,"high":0.0005762860936008474},"peak":{"value":126.05107502700298,"low":40.710030518507416,"high":null},"single_worker":{"value":100.28711466587468,"low":100.06740614974463,"high":100.50730557516269},"band":{"log_t1":4.608037218777737,"spread":[4.810119088472532e-6,-4.29320083617757e-6,4.3742468142496955e-7,-4.29320083617757e-6,0.00001354857598604612,-1.7840321515751456e-6,4.3742468142496955e-7,-1.7840321515751456e-6,2.66694356886408e-7]}},"forecasts":[],"warnings":[],"lacks_fit":false,"sweeps":[2],"earlier_sweeps":0}
68784686e17f	3	2003	2026-12-29 19:32:31.735095+00	12	1	8	usl		0.14816074158491574	0.14476162425869732	0.15159655954453874	6.74942626030842	6.596455770529556	6.907908122203318	0.1477956736231667	0.1376968205150194	0.15183658039471154	5.15845277262961e-05	0	0.0013860291741595882	128.53225824364222	24.935409720036024	\N	100.32765281636169	99.68278113983446	100.97669632150797	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.09457138145362,100.90391454613416,100.14070423054527],"outliers":[],"typical":{"value":100.37474618497258,"low":99.65209528472693,"high":101.10263756031446},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[57.349906061953824,57.82989041187007,57.34099618598961],"outliers":[],"typical":{"value":57.503752477325264,"low":57.003747418729695,"high":58.00814330124228},"speedup":{"value":1.7455338453703886,"low":1.7258602846782662,"high":1.765431670444595},"efficiency":{"value":0.8727669226851943,"low":0.8629301423391331,"high":0.8827158352222975},"karp_flatt":{"value":0.14578127791937234,"low":0.13286740771809824,"high":0.15884235691351956}},{"workers":4,"values":[36.17520949242554,36.19106507074989,36.42761783041952],"outliers":[],"typical":{"value":36.26386368868167,"low":35.884873033385304,"high":36.64685697530037},"speedup":{"value":2.7678999415691217,"low":2.732831039202027,"high":2.8034188636760358},"efficiency":{"value":0.6919749853922804,"low":0.6832077598005067,"high":0.7008547159190089},"karp_flatt":{"value":0.14837964816175173,"low":0.14227641254137868,"high":0.15456120321388767}},{"workers":8,"values":[25.31408855295978,25.72433601215894,25.585240819132792],"outliers":[],"typical":{"value":25.54211377194079,"low":25.217555542518046,"high":25.870849172465967},"speedup":{"value":3.929774453328093,"low":3.8724744607076445,"high":3.9879222989654215},"efficiency":{"value":0.4912218066660116,"low":0.48405930758845556,"high":0.4984902873706777},"karp_flatt":{"value":0.14796289183702813,"low":0.14372244851394075,"high":0.15226607989183316}}],"amdahl":{"alpha":{"value":0.14816074158491574,"low":0.14476162425869732,"high":0.15159655954453874},"ceiling":{"value":6.74942626030842,"low":6.596455770529556,"high":6.907908122203318},"single_worker":{"value":100.31712551976682,"low":99.77051006779854,"high":100.86673572892465},"band":{"log_t1":4.60833642336173,"spread":[0.000029852826462872658,-0.000012620155097449196,0.0,-0.000012620155097449196,0.000011682490914797566,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.1477956736231667,"low":0.1376968205150194,"high":0.15183658039471154},"beta":{"value":0.0000515845277262961,"low":0.0,"high":0.0013860291741595882},"peak":{"value":128.53225824364222,"low":24.935409720036024,"high":null},"single_worker":{"value":100.32765281636169,"low":99.68278113983446,"high":100.97669632150797},"band":{"log_t1":4.608441358029772,"spread":[0.00004158189737264257,-0.00004023299879866526,3.643646342793275e-6,-0.00004023299879866526,0.00010304944382369953,-0.000012670688570279004,3.643646342793275e-6,-0.000012670688570279004,1.7902172981696832e-6]}},"forecasts":[],"warnings":[],"lacks_fit":false,"sweeps":[3],"earlier_sweeps":0}
68784686e17f	4	2003	2026-12-29 19:32:33.817147+00	12	1	8	usl		0.2985161795903927	0.2910810733090658	0.3060968929601363	3.3499021774033966	3.266939400558477	3.43546898680772	0.2969918716349768	0.275275576911973	0.3066102265024	0.00016321668682518022	0	0.002332069830836343	65.6293184735691	17.608334943174114	\N	100.18825849765042	98.42906670705	101.97889177052485	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[101.02568400525979,99.77393127506457,99.56832785604433],"outliers":[],"typical":{"value":100.11755387343575,"low":97.99907991597559,"high":102.28182348440906},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[64.17469311471977,64.92996867516491,66.08899662900531],"outliers":[],"typical":{"value":65.04971708718206,"low":63.988104715538846,"high":66.12894243287157},"speedup":{"value":1.5390928409304914,"low":1.4981167120609513,"high":1.5811897390455885},"efficiency":{"value":0.7695464204652457,"low":0.7490583560304757,"high":0.7905948695227942},"karp_flatt":{"value":0.29946676822358387,"low":0.2648703382095099,"high":0.335009471490783}},{"workers":4,"values":[47.59940233990616,47.02266786272657,47.55365460116982],"outliers":[],"typical":{"value":47.394243465305536,"low":46.816933996373336,"high":47.978671858833366},"speedup":{"value":2.1124412281572926,"low":2.0610067828040597,"high":2.165159270532557},"efficiency":{"value":0.5281103070393232,"low":0.5152516957010149,"high":0.5412898176331392},"karp_flatt":{"value":0.2978479348415999,"low":0.2824797163022151,"high":0.31359968234519564}},{"workers":8,"values":[38.640150635412404,38.705089147566476,38.6817379795065],"outliers":[],"typical":{"value":38.67565384242806,"low":38.32206537395727,"high":39.03250478654612},"speedup":{"value":2.5886454119517572,"low":2.5290888231476267,"high":2.649604477109237},"efficiency":{"value":0.32358067649396965,"low":0.31613610289345334,"high":0.33120055963865463},"karp_flatt":{"value":0.29863134281207226,"low":0.2884740813805287,"high":0.30902779388255525}}],"amdahl":{"alpha":{"value":0.2985161795903927,"low":0.2910810733090658,"high":0.3060968929601363},"ceiling":{"value":3.3499021774033966,"low":3.266939400558477,"high":3.43546898680772},"single_worker":{"value":100.11242631327433,"low":98.76254777754009,"high":101.48075487993871},"band":{"log_t1":4.606293817610317,"spread":[0.0001842902850864861,-0.00009302405200768929,0.0,-0.00009302405200768929,0.0000563879973503882,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.2969918716349768,"low":0.275275576911973,"high":0.3066102265024},"beta":{"value":0.00016321668682518022,"low":0.0,"high":0.002332069830836343},"peak":{"value":65.6293184735691,"low":17.608334943174114,"high":null},"single_worker":{"value":100.18825849765042,"low":98.42906670705,"high":101.97889177052485},"band":{"log_t1":4.607051001122403,"spread":[0.0003138158155672282,-0.00031418587957574533,0.000022277641471631774,-0.00031418587957574533,0.00048316474833932764,-0.0000448636177093403,0.000022277641471631774,-0.0000448636177093403,4.805593513562087e-6]}},"forecasts":[],"warnings":[],"lacks_fit":false,"sweeps":[4],"earlier_sweeps":0}
25dc136cfbde	5	2003	2025-06-15 15:06:40+00	1	2	2	\N	few-points,few-repeats	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":2,"values":[31.000999927520752],"outliers":[],"typical":{"value":31.000999927520756,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null}],"amdahl":null,"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 1 worker count measured, so no law is determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"lacks_fit":false,"sweeps":[5],"earlier_sweeps":0}
03c203a49b2e	6	2003	2026-12-29 19:32:37.328503+00	4	1	8	usl	few-repeats	0.06170859667309096	0.056019979939082504	0.06756424559319837	16.20519755614644	14.800727681042428	17.850773975417777	0.05600380702164455	0.0107332361366341	0.07479407636279069	0.0007003616617637159	0	0.006084225098432429	36.713343624851916	12.734684491060142	\N	100.1588392810609	95.95725760147222	104.54439129339475	{"metric":"throughput","unit":"req/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[190.0],"outliers":[],"typical":{"value":190.0,"low":null,"high":null},"speedup":{"value":1.9000000000000008,"low":null,"high":null},"efficiency":{"value":0.9500000000000004,"low":null,"high":null},"karp_flatt":{"value":0.05263157894736792,"low":null,"high":null}},{"workers":4,"values":[340.0],"outliers":[],"typical":{"value":340.00000000000017,"low":null,"high":null},"speedup":{"value":3.400000000000003,"low":null,"high":null},"efficiency":{"value":0.8500000000000008,"low":null,"high":null},"karp_flatt":{"value":0.05882352941176435,"low":null,"high":null}},{"workers":8,"values":[560.0],"outliers":[],"typical":{"value":559.9999999999999,"low":null,"high":null},"speedup":{"value":5.600000000000001,"low":null,"high":null},"efficiency":{"value":0.7000000000000002,"low":null,"high":null},"karp_flatt":{"value":0.06122448979591831,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.06170859667309096,"low":0.056019979939082504,"high":0.06756424559319837},"ceiling":{"value":16.20519755614644,"low":14.800727681042428,"high":17.850773975417777},"single_worker":{"value":100.45818411123709,"low":98.84999744598386,"high":102.09253430119564},"band":{"log_t1":-4.609741562419302,"spread":[0.0002604362911450438,-0.00006981644412822818,0.0,-0.00006981644412822818,0.000033398369497757364,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.05600380702164455,"low":0.0107332361366341,"high":0.07479407636279069},"beta":{"value":0.0007003616617637159,"low":0.0,"high":0.006084225098432429},"peak":{"value":36.713343624851916,"low":12.734684491060142,"high":null},"single_worker":{"value":100.1588392810609,"low":95.95725760147222,"high":104.54439129339475},"band":{"log_t1":-4.606757318637085,"spread":[0.0018365047104389764,-0.0014080258109798185,0.00013092543095385932,-0.0014080258109798185,0.0021993060523876587,-0.00025015810007262233,0.00013092543095385932,-0.00025015810007262233,0.000030736710856991955]}},"forecasts":[],"warnings":[{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"lacks_fit":false,"sweeps":[6],"earlier_sweeps":0}
edfb65e5d654	7	2003	2026-12-29 19:32:53.517564+00	4	1	2	amdahl	few-points,few-repeats	0.3537015806546123	0.21416125877592865	0.5092816865097642	2.82724210095203	1.9635498909321716	4.669378606175798	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.12542250334526922	0.11775690322209417	0.13358710967224696	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.1249811879988556,0.12586537700008193],"outliers":[],"typical":{"value":0.12542250334526922,"low":0.11769397980846205,"high":0.13365853012188683},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.08532101499986311,0.08446577999893634],"outliers":[],"typical":{"value":0.08489232051407472,"low":0.0776612847412928,"high":0.09279663742714983},"speedup":{"value":1.4774304976676282,"low":1.325134611640041,"high":1.6472295389952054},"efficiency":{"value":0.7387152488338141,"low":0.6625673058200205,"high":0.8236147694976027},"karp_flatt":{"value":0.3537015806546131,"low":0.214159868223333,"high":0.509280628874917}}],"amdahl":{"alpha":{"value":0.3537015806546123,"low":0.21416125877592865,"high":0.5092816865097642},"ceiling":{"value":2.82724210095203,"low":1.9635498909321716,"high":4.669378606175798},"single_worker":{"value":0.12542250334526922,"low":0.11775690322209417,"high":0.13358710967224696},"band":{"log_t1":-2.0760672143688845,"spread":[0.0039772834429498555,-0.005384054883432639,0.0,-0.005384054883432639,0.021688367586818955,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"lacks_fit":false,"sweeps":[7],"earlier_sweeps":0}
534b6b52ce41	8	2003	2026-12-29 19:33:02.201395+00	9	1	8	usl	few-points	0.04999999999999998	0.049999999619787176	0.05000000038021279	20.000000000000007	19.999999847914886	20.000000152085132	0.04999999999999998	0.04999999689655804	0.05000000041066187	0	0	3.657690317638652e-10	\N	50963.3932137213	\N	10.000000000000002	9.99999998397019	10.000000016029816	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[10.0,10.0,10.0],"outliers":[],"typical":{"value":10.000000000000002,"low":10.000000000000002,"high":10.000000000000002},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[5.25,5.25,5.25],"outliers":[],"typical":{"value":5.25,"low":5.249999999999999,"high":5.250000000000002},"speedup":{"value":1.904761904761905,"low":1.9047619047619047,"high":1.9047619047619055},"efficiency":{"value":0.9523809523809526,"low":0.9523809523809523,"high":0.9523809523809528},"karp_flatt":{"value":0.04999999999999982,"low":0.0499999999999996,"high":0.050000000000000044}},{"workers":8,"values":[1.6875,1.6875,1.6875],"outliers":[],"typical":{"value":1.6875000000000002,"low":1.6875,"high":1.6875000000000004},"speedup":{"value":5.9259259259259265,"low":5.925925925925925,"high":5.925925925925927},"efficiency":{"value":0.7407407407407408,"low":0.7407407407407406,"high":0.7407407407407409},"karp_flatt":{"value":0.04999999999999998,"low":0.04999999999999995,"high":0.050000000000000044}}],"amdahl":{"alpha":{"value":0.04999999999999998,"low":0.049999999619787176,"high":0.05000000038021279},"ceiling":{"value":20.000000000000007,"low":19.999999847914886,"high":20.000000152085132},"single_worker":{"value":10.000000000000002,"low":9.999999988427291,"high":10.000000011572714},"band":{"log_t1":2.302585092994046,"spread":[1.3392769391419037e-18,-2.9575249409495466e-19,0.0,-2.9575249409495466e-19,1.4456177944124075e-19,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.04999999999999998,"low":0.04999999689655804,"high":0.05000000041066187},"beta":{"value":0.0,"low":0.0,"high":3.657690317638652e-10},"peak":{"value":null,"low":50963.3932137213,"high":null},"single_worker":{"value":10.000000000000002,"low":9.99999998397019,"high":10.000000016029816},"band":{"log_t1":2.302585092994046,"spread":[2.5695491407256087e-18,-3.4321834951121054e-18,3.670784486750927e-19,-3.4321834951121054e-18,9.631351896558675e-18,-1.1251609949121343e-18,3.670784486750927e-19,-1.1251609949121343e-18,1.3378698459747542e-19]}},"forecasts":[],"warnings":[{"code":"few-points","message":"Only 3 worker counts measured, so the USL's shape cannot be checked.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."}],"lacks_fit":false,"sweeps":[8],"earlier_sweeps":0}
534b6b52ce41	9	2003	2026-12-29 19:33:03.191966+00	9	1	8	usl	few-points	0.20000000000000018	0.1999999993014536	0.20000000069854676	4.999999999999996	4.999999982536331	5.00000001746366	0.20000000000000018	0.19999999649521863	0.2000000007544894	0	0	4.0448993628064763e-10	\N	44472.45793183446	\N	11.999999999999995	11.999999980764219	12.00000001923577	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[12.0,12.0,12.0],"outliers":[],"typical":{"value":11.999999999999995,"low":11.99999999999999,"high":12.0},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[7.2,7.2,7.2],"outliers":[],"typical":{"value":7.2,"low":7.199999999999995,"high":7.200000000000005},"speedup":{"value":1.666666666666666,"low":1.6666666666666645,"high":1.6666666666666674},"efficiency":{"value":0.833333333333333,"low":0.8333333333333323,"high":0.8333333333333337},"karp_flatt":{"value":0.2000000000000004,"low":0.1999999999999995,"high":0.2000000000000015}},{"workers":8,"values":[3.6,3.6,3.6],"outliers":[],"typical":{"value":3.6000000000000005,"low":3.5999999999999983,"high":3.6000000000000028},"speedup":{"value":3.3333333333333317,"low":3.3333333333333286,"high":3.3333333333333344},"efficiency":{"value":0.41666666666666646,"low":0.4166666666666661,"high":0.4166666666666668},"karp_flatt":{"value":0.20000000000000018,"low":0.19999999999999993,"high":0.20000000000000048}}],"amdahl":{"alpha":{"value":0.20000000000000018,"low":0.1999999993014536,"high":0.20000000069854676},"ceiling":{"value":4.999999999999996,"low":4.999999982536331,"high":5.00000001746366},"single_worker":{"value":11.999999999999995,"low":11.999999985319434,"high":12.000000014680555},"band":{"log_t1":2.484906649788,"spread":[1.496659066693497e-18,-6.099591668033878e-19,0.0,-6.099591668033878e-19,4.879673334427105e-19,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.20000000000000018,"low":0.19999999649521863,"high":0.2000000007544894},"beta":{"value":0.0,"low":0.0,"high":4.0448993628064763e-10},"peak":{"value":null,"low":44472.45793183446,"high":null},"single_worker":{"value":11.999999999999995,"low":11.999999980764219,"high":12.00000001923577},"band":{"log_t1":2.484906649788,"spread":[2.569549140725588e-18,-3.817615866220856e-18,3.6707844867508157e-19,-3.817615866220856e-18,1.2283493688235894e-17,-1.3844101492888813e-18,3.6707844867508157e-19,-1.3844101492888813e-18,1.636121085523224e-19]}},"forecasts":[],"warnings":[{"code":"few-points","message":"Only 3 worker counts measured, so the USL's shape cannot be checked.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."}],"lacks_fit":false,"sweeps":[9],"earlier_sweeps":0}
534b6b52ce41	11	2003	2026-12-29 19:33:30.820529+00	8	1	8	amdahl	few-points	0.19999999999999993	0.19999999922845843	0.20000000077154143	5.000000000000002	4.999999980711465	5.00000001928854	\N	\N	\N	\N	\N	\N	\N	\N	\N	12	11.999999980905322	12.000000019094678	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[12.0,12.0,12.0,12.0],"outliers":[],"typical":{"value":12.0,"low":12.0,"high":12.0},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":8,"values":[3.6,3.6,3.6,3.6],"outliers":[],"typical":{"value":3.5999999999999996,"low":3.5999999999999996,"high":3.5999999999999996},"speedup":{"value":3.333333333333334,"low":3.333333333333334,"high":3.333333333333334},"efficiency":{"value":0.41666666666666674,"low":0.41666666666666674,"high":0.41666666666666674},"karp_flatt":{"value":0.19999999999999993,"low":0.19999999999999993,"high":0.19999999999999993}}],"amdahl":{"alpha":{"value":0.19999999999999993,"low":0.19999999922845843,"high":0.20000000077154143},"ceiling":{"value":5.000000000000002,"low":4.999999980711465,"high":5.00000001928854},"single_worker":{"value":12.0,"low":11.999999980905322,"high":12.000000019094678},"band":{"log_t1":2.4849066497880004,"spread":[2.5319911215034803e-18,-8.68111241658336e-19,0.0,-8.68111241658336e-19,5.952762799942875e-19,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."}],"lacks_fit":false,"sweeps":[14],"earlier_sweeps":0}
534b6b52ce41	10	2003	2026-12-29 19:33:30.038429+00	8	1	8	amdahl	few-points	0.049999999999999996	0.049999999566007904	0.05000000043399209	20	19.999999826403165	20.000000173596842	\N	\N	\N	\N	\N	\N	\N	\N	\N	11.999999999999995	11.999999980905317	12.000000019094673	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[12.0,12.0,12.0,12.0],"outliers":[],"typical":{"value":12.0,"low":12.0,"high":12.0},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":8,"values":[2.025,2.025,2.025,2.025],"outliers":[],"typical":{"value":2.025,"low":2.025,"high":2.025},"speedup":{"value":5.9259259259259265,"low":5.9259259259259265,"high":5.9259259259259265},"efficiency":{"value":0.7407407407407408,"low":0.7407407407407408,"high":0.7407407407407408},"karp_flatt":{"value":0.04999999999999998,"low":0.04999999999999998,"high":0.04999999999999998}}],"amdahl":{"alpha":{"value":0.049999999999999996,"low":0.049999999566007904,"high":0.05000000043399209},"ceiling":{"value":20.0,"low":19.999999826403165,"high":20.000000173596842},"single_worker":{"value":11.999999999999995,"low":11.999999980905317,"high":12.000000019094673},"band":{"log_t1":2.484906649788,"spread":[2.5319911215034803e-18,-4.883125734328141e-19,0.0,-4.883125734328141e-19,1.883491354669426e-19,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."}],"lacks_fit":false,"sweeps":[13],"earlier_sweeps":0}
edfb65e5d654	13	2003	2026-12-29 19:33:44.400827+00	4	1	2	amdahl	few-points,few-repeats	0.4384926801339801	0	1	2.280539779351512	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.1290451633684357	0.09238594936475189	0.18025093970771877	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.13372630599951663,0.12452788600057829],"outliers":[],"typical":{"value":0.1290451633684357,"low":0.08635262213205644,"high":0.19284480051248307},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.09267506399919512,0.09295567100161861],"outliers":[],"typical":{"value":0.09281526145609417,"low":0.05719352790011018,"high":0.1506232099234872},"speedup":{"value":1.3903442315839394,"low":0.8672628611148576,"high":2.228917170295762},"efficiency":{"value":0.6951721157919697,"low":0.4336314305574288,"high":1.114458585147881},"karp_flatt":{"value":0.43849268013398013,"low":-0.10270330963684315,"high":1.3061058989993186}}],"amdahl":{"alpha":{"value":0.4384926801339801,"low":0.0,"high":1.0},"ceiling":{"value":2.280539779351512,"low":1.0,"high":null},"single_worker":{"value":0.1290451633684357,"low":0.09238594936475189,"high":0.18025093970771877},"band":{"log_t1":-2.0475928322611563,"spread":[0.11168131375478242,-0.10767922583964754,0.0,-0.10767922583964754,0.4609289984815622,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"lacks_fit":false,"sweeps":[16],"earlier_sweeps":0}
411d65fe3281	14	2003	2026-12-29 19:34:18.5223+00	2	1	2	amdahl	few-points,few-repeats	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"metric":"throughput","unit":"rows/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[200.0],"outliers":[],"typical":{"value":199.99999999999991,"low":null,"high":null},"speedup":{"value":2.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":{"value":0.0,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.0,"low":null,"high":null},"ceiling":{"value":null,"low":null,"high":null},"single_worker":{"value":null,"low":null,"high":null},"band":{"log_t1":-4.605170185988091,"spread":null}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"lacks_fit":false,"sweeps":[17],"earlier_sweeps":0}
411d65fe3281	15	2003	2026-12-29 19:34:22.653501+00	2	1	2	amdahl	few-points,few-repeats	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"metric":"throughput","unit":"rows/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[200.0],"outliers":[],"typical":{"value":199.99999999999991,"low":null,"high":null},"speedup":{"value":2.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":{"value":0.0,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.0,"low":null,"high":null},"ceiling":{"value":null,"low":null,"high":null},"single_worker":{"value":null,"low":null,"high":null},"band":{"log_t1":-4.605170185988091,"spread":null}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"lacks_fit":false,"sweeps":[18],"earlier_sweeps":0}
\.
COPY public.former_name (name, service) FROM stdin;
simulated-load	simulated-clients
\.
COPY public.lease (id, resource, system, pid, born, expires_at, service, taken_at) FROM stdin;
0c52ad8fdb574d2f8e52677231663816	simulated	simulated-host	1000	1	2200-01-01 00:00:00+00	simulated-stall	2026-12-29 19:34:21.66366+00
\.
COPY public.mark (id, action, series_id, version_id, sweep_id, reason, marked_at, marked_by) FROM stdin;
1	mute	68784686e17f	4	\N	flaky	2026-12-29 19:32:39.499564+00	simulated-user
2	unmute	68784686e17f	4	\N	mended	2026-12-29 19:32:41.665151+00	simulated-user
3	exclude	68784686e17f	1	1	a noisy host	2026-12-29 19:32:43.697643+00	simulated-user
4	accept	68784686e17f	3	\N	planned	2026-12-29 19:32:45.866662+00	simulated-user
\.
COPY public.offload (id, service, experiment, version, record) FROM stdin;
1	simulated-gpu	offloaded	1.1	{"form":1,"service":"simulated-gpu","experiment":"offloaded","version":"1.1","measured_at":"2026-12-29T19:34:14.873323Z","workers":1,"cpu_environment":"simulated","gpu_environment":"simulated, Simulated GPU","speedup":{"value":4.055497852281815,"low":3.740008087155259,"high":4.3976008732035785},"verdict":"worthwhile","break_even_size":{"value":21.549132815523976,"low":16.434204723561145,"high":35.95144326947961},"startup_seconds":0.8698669834032696,"currency":null,"sizes":[{"size":10,"cpu_seconds":{"value":0.023219904519696234,"low":0.02004510545104637,"high":0.026897537018228296},"gpu_seconds":{"value":0.03341181459624952,"low":0.03113291429560795,"high":0.03585752827423678},"compute":{"value":0.021540134862138984,"low":0.021087519397211773,"high":0.022002465114056183},"transfer":{"value":0.0,"low":0.0,"high":0.0},"setup":{"value":0.011870094649167376,"low":0.009361916328171824,"high":0.01505024634285601},"overhead":{"value":0.011870094649167376,"low":0.009361916328171824,"high":0.01505024634285601},"factor":{"value":1.0779832470088095,"low":0.9291744877761373,"high":1.250623963657108},"speedup":{"value":0.6949608933333022,"low":0.5903640747937134,"high":0.8180894872903343},"agree":true,"verdict":"not worthwhile","cpu_cost":null,"gpu_cost":null,"groups":[{"group":"solve","factor":{"value":0.48180922189737435,"low":0.4653260629496586,"high":0.49887626073175156},"speedup":{"value":0.6753374785065691,"low":0.6327525002980078,"high":0.7207884752107816}}]},{"size":200,"cpu_seconds":{"value":0.21304116238313997,"low":0.21295140559984332,"high":0.2131309569979791},"gpu_seconds":{"value":0.05253144500206625,"low":0.0484449139648678,"high":0.0569626920177077},"compute":{"value":0.040603991844139105,"low":0.04039098018268576,"high":0.040818126874416626},"transfer":{"value":0.0,"low":0.0,"high":0.0},"setup":{"value":0.011924276920988105,"low":0.00849734506338043,"high":0.016733271278010674},"overhead":{"value":0.011924276920988105,"low":0.00849734506338043,"high":0.016733271278010674},"factor":{"value":5.24680339807257,"low":5.219190302113034,"high":5.274562586246479},"speedup":{"value":4.055497852281815,"low":3.740008087155259,"high":4.3976008732035785},"agree":true,"verdict":"worthwhile","cpu_cost":null,"gpu_cost":null,"groups":[{"group":"solve","factor":{"value":4.936837421838576,"low":4.918700187849304,"high":4.955041535134213},"speedup":{"value":4.005297469320194,"low":3.992489489700182,"high":4.018146537174093}}]}],"forecasts":[],"warnings":[{"code":"few-points","message":"A break-even size needs three sizes to be trusted.","remedy":"Repeat --size."}]}
\.
COPY public.roofline (id, environment, service, experiment, record) FROM stdin;
1	simulated	simulated-tasks	tasks	{"form":1,"environment":"simulated","measured_at":"2026-12-29T19:34:06.860630Z","roofs":[{"unit":"core","name":"one core","flops":{"float64":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"float32":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0}},"bandwidth":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"host_to_device":null},{"unit":"host","name":"host of 8 cores","flops":{"float64":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"float32":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0}},"bandwidth":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0},"host_to_device":null}],"workloads":[{"service":"simulated-tasks","experiment":"tasks","version":"1.1","size":4,"dtype":"float64","intensity":0.01,"ridge":{"value":1.0,"low":0.5,"high":2.0},"bound":"memory-bound","flops_per_second":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"attainable":{"value":100000000.0,"low":50000000.0,"high":200000000.0},"saturates_at":{"value":0.01,"low":0.005,"high":0.02},"workers_per_host":8}],"warnings":[{"code":"above-roof","message":"The workload ran faster than its roof allows: its data fits a cache, or its declared work is too high.","remedy":"Check workload.flops and workload.bytes, or raise size."}]}
\.
COPY public.schedule_alert (id, subject, route, service, experiment, title, body, raised_at, next_at, attempts, sent_at, owner, version, link, environment) FROM stdin;
1	failed 0 simulated-failure / failing	ad0a925d	simulated-failure	failing	simulated-failure / failing failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.\nOwner: nobody\nhttp://127.0.0.1:8501/runs	2026-12-29 19:33:40.919296+00	2026-12-29 19:33:41.986246+00	1	2026-12-29 19:33:40.986246+00	nobody	\N	http://127.0.0.1:8501/runs	\N
2	failed 0 simulated-failure / failing	44c51873	simulated-failure	failing	simulated-failure / failing failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.\nOwner: nobody\nhttp://127.0.0.1:8501/runs	2200-01-01 00:00:00+00	2200-01-01 00:00:00+00	4	\N	nobody	\N	http://127.0.0.1:8501/runs	\N
\.
COPY public.schedule_entry (key, folder, file, service, experiment, cron, timezone, grace, fault, listed_at) FROM stdin;
["simulated-failure", "failing"]	folder/nightly	folder/nightly/failing.toml	simulated-failure	failing	0 3 * * *	UTC	3600	\N	2200-01-01 00:00:00+00
"folder/nightly/invalid.toml"	folder/nightly	folder/nightly/invalid.toml	\N	\N	\N	UTC	0	folder/nightly/invalid.toml is not valid TOML: Invalid value (at end of document).	2200-01-01 00:00:00+00
["simulated-tasks", "tasks"]	folder/nightly	folder/nightly/tasks.toml	simulated-tasks	tasks	0 2 * * *	UTC	3600	\N	2200-01-01 00:00:00+00
\.
COPY public.schedule_slot (id, service, experiment, due_at, started_at, status, error, lease) FROM stdin;
1	simulated-failure	failing	2026-12-29 19:33:36.265924+00	2026-12-29 19:33:36.265924+00	failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.	cebaa61a202342538a487cedf8c3b843
2	simulated-tasks	tasks	2026-12-29 19:33:36.265924+00	2026-12-29 19:33:40.905365+00	complete	\N	2353e8bca70e410aa69c3aafc7e164e0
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
3	simulated-clients	\N
4	simulated-tasks	nobody
5	simulated-commits	\N
6	simulated-failure	nobody
7	simulated-stall	nobody
\.
COPY public.service_setting (service, experiment, owner, production) FROM stdin;
simulated é		nobody	{"workers": 8, "cost_per_worker_hour": 0.2, "currency": "EUR", "runs_per_month": 30.0}
\.
COPY public.sweep (id, uid, series_id, version_id, status, started_at, finished_at, error, excluded, experiment, rounds, hardware, libraries, startup_seconds, code, stop, lease, slot, candidate, is_current, commit_hash, committed_at, dirty, experiment_file, same_code_as, interleaving, dated, verifies, origin) FROM stdin;
2	3364dca3735c42faa8568823017c4878	68784686e17f	2	complete	2026-12-29 19:32:31.735095+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	t	\N	\N	\N	\N	\N	\N	f	f	\N
3	2a119909298d4bcd86c67f78d1087738	68784686e17f	3	complete	2026-12-29 19:32:31.735095+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	t	\N	\N	\N	\N	\N	\N	f	f	\N
4	7c8d542aaaad438698daf5ba3f20a84f	68784686e17f	4	complete	2026-12-29 19:32:33.817147+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	t	t	\N	\N	\N	\N	\N	\N	f	f	\N
5	6574cc375bc2ce41cde136b2a5ba3615	25dc136cfbde	5	complete	2025-06-15 15:06:40+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	t	\N	\N	\N	\N	\N	\N	t	f	{"form":1,"recorder":"spark","threads":2,"threads_present":[[0.0,2],[0.0,4]],"warnings":[]}
6	48c5b8a8eec64f12b9ec0281e12472b5	03c203a49b2e	6	complete	2026-12-29 19:32:37.328503+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	t	\N	\N	\N	\N	\N	\N	f	f	\N
1	138532035ac040b094a9d3226c09bd01	68784686e17f	1	complete	2026-12-29 19:32:31.735095+00	\N	\N	a noisy host	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	f	\N	\N	\N	\N	\N	\N	f	f	\N
8	5a7522a29edb4b1e87d5747104d170a1	534b6b52ce41	8	complete	2026-12-29 19:33:02.201395+00	2026-12-29 19:33:05.801121+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [1, 2, 8], "repeats": 3, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1, 8], [8, 1, 2], [1, 2, 8]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.8480931859994598	644e9ecf84b3c69d	done	303d6140f4d64298adb5fd76ba484d27	\N	f	t	7b87b7c097b218dd94aab8e96e0465478ade038e	2026-01-01 00:00:00+00	f	job.toml	\N	4ae3ef27d17943f185fc131af7272d02	t	f	\N
9	6622b4fc30dd4bf6a88b88eaa70e6fe7	534b6b52ce41	9	complete	2026-12-29 19:33:03.191966+00	2026-12-29 19:33:05.866752+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [1, 2, 8], "repeats": 3, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1, 8], [8, 1, 2], [1, 2, 8]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.9095750760006922	a6081b5ec06761be	done	303d6140f4d64298adb5fd76ba484d27	\N	f	t	46ac49a344a0c8f81bea82eaed286c7e569c7941	2026-01-01 00:00:00+00	f	job.toml	\N	4ae3ef27d17943f185fc131af7272d02	t	f	\N
10	41178de2e3644b1b925501e0f43585e0	534b6b52ce41	9	complete	2026-12-29 19:33:10.280688+00	2026-12-29 19:33:10.711528+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [5], "repeats": 3, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[5], [5], [5]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.7324895359997754	a6081b5ec06761be	done	9458e3aacfe149d49265c1ed6fbd01c0	\N	f	f	46ac49a344a0c8f81bea82eaed286c7e569c7941	2026-01-01 00:00:00+00	f	job.toml	\N	\N	t	t	\N
11	b42bdc8f06f643dc9aac965416435f95	534b6b52ce41	9	complete	2026-12-29 19:33:13.077477+00	2026-12-29 19:33:13.551028+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [4], "repeats": 3, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[4], [4], [4]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.8241292349994183	a6081b5ec06761be	done	656471c13efb48aa93a0efbeb91791f6	\N	f	f	46ac49a344a0c8f81bea82eaed286c7e569c7941	2026-01-01 00:00:00+00	f	job.toml	\N	\N	t	t	\N
12	c2dfad1563c74544a4ff06e463466f4e	534b6b52ce41	9	complete	2026-12-29 19:33:15.900231+00	2026-12-29 19:33:16.193635+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [3], "repeats": 3, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[3], [3], [3]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.8009381090014358	a6081b5ec06761be	missed	27fbfe42c69c4779aa63e25ad7cb9a3b	\N	f	f	46ac49a344a0c8f81bea82eaed286c7e569c7941	2026-01-01 00:00:00+00	f	job.toml	\N	\N	t	t	\N
13	45741ea09a7f4cc8bde38025a4c70cb8	534b6b52ce41	10	complete	2026-12-29 19:33:30.038429+00	2026-12-29 19:33:33.297659+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [1, 8], "repeats": 4, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 8], [8, 1], [1, 8], [8, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.7171887149997929	0d703894ac28d26a	done	168330a610c44bd89b4f90e7b4228653	\N	t	t	ad4a52ba0e3afb497255130048209f6d0b88a397	2026-01-01 00:00:00+00	f	job.toml	\N	91a278aea4404ce3b4af345d449c52d8	t	f	\N
15	4687d34679cc42a8b1f8a8089b90e6b9	13b279bf3e30	12	failed	2026-12-29 19:33:39.593613+00	2026-12-29 19:33:39.889708+00	The command exited with 1.	\N	{"service": "simulated-failure", "name": "failing", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "false {workers}", "setup": null, "check": null, "teardown": null, "metric": null, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 3 * * *", "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.9558117410015257	e3b0c44298fc1c14	\N	cebaa61a202342538a487cedf8c3b843	1	f	t	\N	\N	\N	\N	\N	\N	t	f	\N
16	b21d0de9e7294088a4cefda844fc7226	edfb65e5d654	13	complete	2026-12-29 19:33:44.400827+00	2026-12-29 19:33:46.058804+00	\N	\N	{"service": "simulated-tasks", "name": "tasks", "owner": "nobody", "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": "1e9 * size", "bytes": "1e11 * size", "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 2], [2, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	1.2126079459994799	e3b0c44298fc1c14	done	2353e8bca70e410aa69c3aafc7e164e0	2	f	t	\N	\N	\N	\N	\N	\N	t	f	\N
18	b38798ad96344da5a697cf2140058b7c	411d65fe3281	15	running	2026-12-29 19:34:22.653501+00	\N	\N	\N	{"service": "simulated-stall", "name": "stalling", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh stall.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "throughput", "pattern": "(.+)", "unit": "rows/s"}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.8479816300005041	9cbba14bfc937631	\N	0c52ad8fdb574d2f8e52677231663816	\N	f	t	\N	\N	\N	\N	\N	\N	t	f	\N
7	73bf8785c1f34bfdabddae6fa299d511	edfb65e5d654	7	complete	2026-12-29 19:32:53.517564+00	2026-12-29 19:32:55.121864+00	\N	\N	{"service": "simulated-tasks", "name": "tasks", "owner": "nobody", "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": "1e9 * size", "bytes": "1e11 * size", "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 2], [2, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	1.0920662740008993	e3b0c44298fc1c14	done	3005a2342bbe46928a63d6d4874f1fdc	\N	f	t	\N	\N	\N	\N	\N	\N	t	f	\N
14	8751c69496494df383913b179c12106a	534b6b52ce41	11	complete	2026-12-29 19:33:30.820529+00	2026-12-29 19:33:33.209572+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [1, 8], "repeats": 4, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 8], [8, 1], [1, 8], [8, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.7198959430006653	a6081b5ec06761be	done	168330a610c44bd89b4f90e7b4228653	\N	t	t	46ac49a344a0c8f81bea82eaed286c7e569c7941	2026-01-01 00:00:00+00	f	job.toml	\N	91a278aea4404ce3b4af345d449c52d8	t	f	\N
17	37b67e11280b4fab9066e7f37df964e0	411d65fe3281	14	interrupted	2026-12-29 19:34:18.5223+00	\N	\N	\N	{"service": "simulated-stall", "name": "stalling", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh stall.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "throughput", "pattern": "(.+)", "unit": "rows/s"}, "latency": null, "noun": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.9106518669996149	9cbba14bfc937631	\N	6dd030198bca4dcdb40175f90a081b74	\N	f	t	\N	\N	\N	\N	\N	\N	t	f	\N
\.
COPY public.task (trial_id, number, key, group_number, worker, thread, submitted, start, stop, transfer_start, transfer_stop, transfer_seconds, spill_read_seconds, spill_write_seconds, cpu_seconds, lock_seconds, gc_seconds, output_bytes, failed, dependencies) FROM stdin;
101	0	process-2d3beba7-3fbd-4e69-866a-147c58536a72	0	0	0	0.00977325439453125	0.013593912124633789	0.033974647521972656	\N	\N	0	0	0	0.0003760209999999998	0	0	28	f	\\x
101	1	process-c5a132b3-3579-4dca-ac6d-9b6f0cbb3feb	0	1	0	0.00977325439453125	0.014190912246704102	0.03454303741455078	\N	\N	0	0	0	0.00033641199999999996	0	0	28	f	\\x
101	2	process-e36006c4-8d68-4d4d-ac0b-81ea156885b4	0	1	0	0.00977325439453125	0.03603243827819824	0.056381940841674805	\N	\N	0	0	0	0.0003159199999999999	0	0	28	f	\\x
101	3	process-1d8ab11a-d660-4bc1-b363-b22b8e384e37	0	0	0	0.00977325439453125	0.03588271141052246	0.05862736701965332	\N	\N	0	0	0	0.00034417400000000004	0	0	28	f	\\x
101	4	merge-05f7eb61-080e-4c89-a93a-415a56414fef	1	1	0	0.00977325439453125	0.07071828842163086	0.09116387367248535	0.06417059898376465	0.06885910034179688	0.0046885013580322266	0	0	0.00038214900000000025	0	0	28	f	\\x02000000030000000000000001000000
102	0	process-1b8f6f89-ec9d-4410-8003-de387f938d8b	0	0	0	0.008674383163452148	0.011418581008911133	0.0316472053527832	\N	\N	0	0	0	0.0002248250000000001	0	0	28	f	\\x
102	1	process-bde92f30-5053-4d8d-b601-24b780b63e6e	0	0	0	0.008674383163452148	0.03388571739196777	0.054180145263671875	\N	\N	0	0	0	0.000282521	0	0	28	f	\\x
102	2	process-bb4e4989-66bc-4818-823b-948030a03db8	0	0	0	0.008674383163452148	0.05634355545043945	0.07670235633850098	\N	\N	0	0	0	0.00031723299999999966	0	0	28	f	\\x
102	3	process-4753f40d-f19a-427d-932b-9fad111ed5b7	0	0	0	0.008674383163452148	0.07920241355895996	0.0999746322631836	\N	\N	0	0	0	0.000376782	0	0	28	f	\\x
102	4	merge-ba380d63-02bf-4ab3-bcb5-5c4b13319ee9	1	0	0	0.008674383163452148	0.10509848594665527	0.12561321258544922	\N	\N	0	0	0	0.00040930000000000046	0	0	28	f	\\x02000000030000000100000000000000
103	0	process-4752fdfe-aed9-477c-ae3e-ccbff1d60de1	0	1	0	0.00762486457824707	0.012054681777954102	0.03233456611633301	\N	\N	0	0	0	0.0002553910000000002	0	0	28	f	\\x
103	1	process-54b727f0-1f14-4c0e-b703-516af2e75a96	0	0	0	0.00762486457824707	0.015097618103027344	0.03539133071899414	\N	\N	0	0	0	0.00021637200000000027	0	0	28	f	\\x
103	2	process-600ee856-9bcd-4ad9-9828-f99135bee54a	0	1	0	0.00762486457824707	0.033771514892578125	0.05410361289978027	\N	\N	0	0	0	0.00030159	0	0	28	f	\\x
103	3	process-507e6c0e-529e-4263-a1cb-c8a10c79b27e	0	0	0	0.00762486457824707	0.036759138107299805	0.05702543258666992	\N	\N	0	0	0	0.00024092999999999944	0	0	28	f	\\x
103	4	merge-3990bec4-7970-43ea-8dc4-dcf260858920	1	1	0	0.00762486457824707	0.06400060653686523	0.08429718017578125	0.060826778411865234	0.06284427642822266	0.002017498016357422	0	0	0.00027625199999999983	0	0	28	f	\\x02000000030000000100000000000000
104	0	process-0f5d554f-67f6-4fc8-86c8-fd1916e6571b	0	0	0	0.0068361759185791016	0.00975489616394043	0.03017711639404297	\N	\N	0	0	0	0.0003651240000000005	0	0	28	f	\\x
104	1	process-71fee254-ae17-47c9-8f4d-a0fd6e004246	0	1	0	0.0068361759185791016	0.011968851089477539	0.03231310844421387	\N	\N	0	0	0	0.0009525309999999995	0	0.000543120000656927	28	f	\\x
104	2	process-9c94c38a-dc4a-41a4-a3a8-d8674054f732	0	0	0	0.0068361759185791016	0.03385162353515625	0.05429267883300781	\N	\N	0	0	0	0.00034373199999999937	0	0	28	f	\\x
104	3	process-c0292d92-f6f0-4607-84f1-be2e27a40d7d	0	1	0	0.0068361759185791016	0.0345001220703125	0.05513811111450195	\N	\N	0	0	0	0.0002262970000000003	0	0	28	f	\\x
104	4	merge-936aaf10-4801-496d-b7de-c87d94f3b285	1	1	0	0.0068361759185791016	0.06300091743469238	0.08344674110412598	0.0594484806060791	0.061365604400634766	0.001917123794555664	0	0	0.00038128899999999993	0	0	28	f	\\x03000000020000000100000000000000
105	0	process-3ccd1d8d-1a5a-4751-870a-6cebb1d8fe59	0	0	0	0.006269693374633789	0.008322000503540039	0.02862071990966797	\N	\N	0	0	0	0.0002454270000000012	0	0	28	f	\\x
105	1	process-45837fd9-79c5-4f28-85ae-1ff51d9ef4af	0	0	0	0.006269693374633789	0.030324935913085938	0.05063581466674805	\N	\N	0	0	0	0.0002725469999999997	0	0	28	f	\\x
105	2	process-9db978b2-7f37-4889-ba69-8227ca1bcf38	0	0	0	0.006269693374633789	0.052290916442871094	0.07262015342712402	\N	\N	0	0	0	0.0002723470000000009	0	0.0005175419992156094	28	f	\\x
105	3	process-8a85e21f-e4ae-4883-953b-40f83fcb2747	0	0	0	0.006269693374633789	0.07415032386779785	0.09440302848815918	\N	\N	0	0	0	0.00022689899999999916	0	0	28	f	\\x
105	4	merge-a99454b3-2226-4fc9-84e4-81359041542d	1	0	0	0.006269693374633789	0.09861254692077637	0.11892962455749512	\N	\N	0	0	0	0.00028348199999999983	0	0	28	f	\\x02000000030000000100000000000000
\.
COPY public.task_group (trial_id, number, name, tasks, compute_seconds, longest_seconds, transfer_seconds, spill_seconds, output_bytes, source_file, source_line, source_kind) FROM stdin;
49	0	stage 0 (count at etl.py:12)	32	64	2	0	0	0	etl.py	12	computed
49	1	stage 1 (collect at etl.py:31)	1	5	5	0	0	0	etl.py	31	computed
54	0	process	4	0.08120989799499512	0.020395517349243164	0	0	112	scalewatch_experiments/starter.py	9	function
54	1	merge	1	0.020283937454223633	0.020283937454223633	0.002783536911010742	0	28	scalewatch_experiments/starter.py	14	function
55	0	process	4	0.08119940757751465	0.020346879959106445	0	0	112	scalewatch_experiments/starter.py	10	sampled
55	1	merge	1	0.020336151123046875	0.020336151123046875	0	0	28	scalewatch_experiments/starter.py	14	function
56	0	process	4	0.08119463920593262	0.020311594009399414	0	0	112	scalewatch_experiments/starter.py	10	sampled
56	1	merge	1	0.020312786102294922	0.020312786102294922	0.0019655227661132812	0	28	scalewatch_experiments/starter.py	14	function
57	0	process	4	0.08112883567810059	0.02033519744873047	0	0	112	scalewatch_experiments/starter.py	10	sampled
57	1	merge	1	0.020362377166748047	0.020362377166748047	0.0017216205596923828	0	28	scalewatch_experiments/starter.py	14	function
58	0	process	4	0.08117842674255371	0.02033376693725586	0	0	112	scalewatch_experiments/starter.py	9	function
58	1	merge	1	0.020322561264038086	0.020322561264038086	0	0	28	scalewatch_experiments/starter.py	14	function
101	0	process	4	0.08382701873779297	0.02274465560913086	0	0	112	scalewatch_experiments/starter.py	9	function
101	1	merge	1	0.020445585250854492	0.020445585250854492	0.0046885013580322266	0	28	scalewatch_experiments/starter.py	14	function
102	0	process	4	0.08165407180786133	0.020772218704223633	0	0	112	scalewatch_experiments/starter.py	10	sampled
102	1	merge	1	0.020514726638793945	0.020514726638793945	0	0	28	scalewatch_experiments/starter.py	14	function
103	0	process	4	0.08117198944091797	0.02033209800720215	0	0	112	scalewatch_experiments/starter.py	10	sampled
103	1	merge	1	0.020296573638916016	0.020296573638916016	0.002017498016357422	0	28	scalewatch_experiments/starter.py	14	function
104	0	process	4	0.08184552192687988	0.020637989044189453	0	0	112	scalewatch_experiments/starter.py	9	function
104	1	merge	1	0.020445823669433594	0.020445823669433594	0.001917123794555664	0	28	scalewatch_experiments/starter.py	14	function
105	0	process	4	0.0811915397644043	0.02032923698425293	0	0	112	scalewatch_experiments/starter.py	9	function
105	1	merge	1	0.02031707763671875	0.02031707763671875	0	0	28	scalewatch_experiments/starter.py	14	function
\.
COPY public.trace_summary (series_id, version, record) FROM stdin;
25dc136cfbde	unversioned	{"form":3,"graph_alpha":0.13513513513513484,"by_workers":[{"workers":2,"wall":31.000999927520752,"breakdown":{"submit":10.000999927520752,"compute":17.25,"transfer":0.0,"spill":0.0,"idle_blocked":3.75,"idle_runnable":0.0,"gather":0.0},"trial":49,"work":69.0,"span":7.0,"parallelism":9.857142857142858,"critical_path":[{"group":"stage 1 (collect at etl.py:31)","seconds":5.0},{"group":"stage 0 (count at etl.py:12)","seconds":2.0}],"scaled_speedup":null,"tasks":33,"workers_used":2,"scheduler_cpu":null,"scheduler_seconds_per_task":null,"scheduler_saturates_at":null}],"findings":[{"pattern":"coordinator","group":"(driver)","seconds":10.000999927520752,"move":"shorten-driver","evidence":"No task ran for 10.0 s: 10.0 s at the start, 1,000 \\u00b5s between tasks and 0 \\u00b5s at the end. The longest pause, 10.0 s, is before `stage 0 (count at etl.py:12)`.","source":null},{"pattern":"serial-task","group":"stage 1 (collect at etl.py:31)","seconds":3.75,"move":"partition","evidence":"It runs alone for 5.00 s. It is computed at etl.py:31.","source":{"file":"etl.py","line":31,"kind":"computed"}}],"warnings":[],"accounts":[{"trial":49,"groups":{"stage 0 (count at etl.py:12)":{"seconds":16.0,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":false},"stage 1 (collect at etl.py:31)":{"seconds":5.0,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":true}},"overheads":{"submit":10.000999927520752,"idle_runnable":0.0,"gather":0.0}}]}
edfb65e5d654	1.0	{"form":3,"graph_alpha":0.2011148915986299,"by_workers":[{"workers":1,"wall":0.1249811879988556,"breakdown":{"submit":0.005997180938720703,"compute":0.10153555870056152,"transfer":0.0,"spill":0.0,"idle_blocked":0.0,"idle_runnable":0.011530637741088867,"gather":0.005917810618484509},"trial":55,"work":0.10153555870056152,"span":0.04068303108215332,"parallelism":2.495771725944549,"critical_path":[{"group":"process","seconds":0.020346879959106445},{"group":"merge","seconds":0.020336151123046875}],"scaled_speedup":null,"tasks":5,"workers_used":1,"scheduler_cpu":0.012506579999999934,"scheduler_seconds_per_task":0.002501315999999987,"scheduler_saturates_at":8.118571080228334},{"workers":2,"wall":0.08446577999893634,"breakdown":{"submit":0.0061037540435791016,"compute":0.050745606422424316,"transfer":0.0008608102798461914,"spill":0.0,"idle_blocked":0.013541221618652344,"idle_runnable":0.005913734436035156,"gather":0.007300653198399232},"trial":57,"work":0.10149121284484863,"span":0.040697574615478516,"parallelism":2.493790202579995,"critical_path":[{"group":"merge","seconds":0.020362377166748047},{"group":"process","seconds":0.02033519744873047}],"scaled_speedup":null,"tasks":5,"workers_used":2,"scheduler_cpu":0.011530746000000036,"scheduler_seconds_per_task":0.0023061492000000074,"scheduler_saturates_at":8.801790694621866}],"findings":[{"pattern":"fan-in","group":"merge","seconds":0.010181188583374023,"move":"partition","evidence":"It takes in 4 results and runs alone for 20.4 ms. It runs the function at scalewatch_experiments/starter.py:14.","source":{"file":"scalewatch_experiments/starter.py","line":14,"kind":"function"}}],"warnings":[],"accounts":[{"trial":55,"groups":{"process":{"seconds":0.08119940757751465,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":false},"merge":{"seconds":0.020336151123046875,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":true}},"overheads":{"submit":0.005997180938720703,"idle_runnable":0.011530637741088867,"gather":0.005917810618484509}},{"trial":57,"groups":{"process":{"seconds":0.04066669940948486,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":false},"merge":{"seconds":0.02122318744659424,"transfer_seconds":0.0008608102798461914,"spill_seconds":0.0,"runs_alone":true}},"overheads":{"submit":0.0061037540435791016,"idle_runnable":0.009171485900878906,"gather":0.007300653198399232}}]}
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
100	15	warm-up	failed	0	1	1	2	\N	27ea9d4c97af42f4	2026-12-29 19:33:39.730415+00	0.003022368000529241	The command exited with 1.	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.09534980299940798	0.09534980299940798	\N	\N
49	5	timed	ok	1	1	1	2	31.000999927520752	6574cc375bc2ce41cde136b2a5ba3615	2025-06-15 15:06:40+00	31.000999927520752	\N	\N	f	["simulated-host"]	2	33	0	\N	\N	\N	0	0	10	\N	10	0	0	5e-324	\N	\N	\N	31.000999927520752	62.001999855041504	\N	\N
54	7	warm-up	ok	0	1	1	2	0.0873461800001678	da662532a00d4be3	2026-12-29 19:32:53.6764+00	0.0873461800001678	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	66686976	0.30000000001818994	0.02847207052145348	0.011341774000000027	0.006434618999999975	0.0024297237396240234	0.004323005676269531	0.009342193603515625	0.007186515846115071	1	0.0038619041442871094	0.0038619041442871094	\N	\N	0.2560986190001131	0.5121972380002262	\N	\N
55	7	timed	ok	1	1	1	1	0.1249811879988556	dac0406b46634113	2026-12-29 19:32:53.985334+00	0.1249811879988556	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	1	5	0	66707456	0.1481481481511424	0.030933040349925604	0.012506579999999934	0.005895183000000026	0.0017995834350585938	0.004197597503662109	0.008224964141845703	0.005917810618484509	1	0.0030853748321533203	0.0030853748321533203	\N	\N	0.21599649699965084	0.21599649699965084	\N	\N
56	7	timed	ok	1	2	1	2	0.08532101499986311	b0697416dd474a09	2026-12-29 19:32:54.258041+00	0.08532101499986311	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	66707456	0.23809523809276323	0.035826692098977084	0.012585503000000053	0.005769495999999985	0.0017483234405517578	0.003953218460083008	0.00792241096496582	0.006616896271225414	1	0.003161907196044922	0.003161907196044922	\N	\N	0.17711384300127975	0.3542276860025595	\N	\N
57	7	timed	ok	2	1	1	2	0.08446577999893634	703235c64078486c	2026-12-29 19:32:54.522516+00	0.08446577999893634	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	66711552	0.2857142857217102	0.013912243818217077	0.011530746000000036	0.0064210670000000025	0.002187013626098633	0.003916740417480469	0.008258819580078125	0.007300653198399232	1	0.005223512649536133	0.005223512649536133	\N	\N	0.179894205999517	0.359788411999034	\N	\N
58	7	timed	ok	2	2	1	1	0.12586537700008193	65e69c35a39e4cbb	2026-12-29 19:32:54.794199+00	0.12586537700008193	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	1	5	0	66711552	0.18518518518468619	0.015208588869761303	0.013221575999999957	0.006603400000000037	0.002277851104736328	0.004631996154785156	0.009034395217895508	0.006391442826497951	1	0.0037145614624023438	0.0037145614624023438	\N	\N	0.226194316001056	0.226194316001056	\N	\N
59	8	timed	ok	1	1	1	2	5.25	773ef6fc99224799	2026-12-29 19:33:03.460886+00	0.005663277999701677	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.11279373999968811	0.11279373999968811	\N	\N
60	9	timed	ok	1	1	1	2	7.2	7650f062bed54eae	2026-12-29 19:33:03.678859+00	0.0034397210001770873	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.500000000060633	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.09844828400127881	0.09844828400127881	\N	\N
61	8	timed	ok	1	2	1	1	10	bde66c1f27f845b0	2026-12-29 19:33:03.842533+00	0.0033800860001065303	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.49999999990905053	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.0570433699995192	0.0570433699995192	\N	\N
62	9	timed	ok	1	2	1	1	12	787e0e1d93f54adb	2026-12-29 19:33:03.967569+00	0.004962049999448936	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6250000000227374	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.0611852079982782	0.0611852079982782	\N	\N
63	9	timed	ok	1	3	1	8	3.6	028a0480c07d483d	2026-12-29 19:33:04.112045+00	0.003925875000277301	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5714285714137226	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05690094199962914	0.05690094199962914	\N	\N
64	8	timed	ok	1	3	1	8	1.6875	2390dca8cd904ec8	2026-12-29 19:33:04.239269+00	0.0068535720001818845	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5555555555645382	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.07019673800095916	0.07019673800095916	\N	\N
65	8	timed	ok	2	1	1	8	1.6875	98103a361e1c4703	2026-12-29 19:33:04.372703+00	0.0037621249994117534	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5000000000303164	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05334070699973381	0.05334070699973381	\N	\N
66	9	timed	ok	2	1	1	8	3.6	197f65495eac4c17	2026-12-29 19:33:04.489493+00	0.006164418000480509	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6250000000227374	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.06745674099875032	0.06745674099875032	\N	\N
67	9	timed	ok	2	2	1	1	12	2795055fb5f04153	2026-12-29 19:33:04.631593+00	0.0038627909998467658	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.49999999993936706	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05659914699936053	0.05659914699936053	\N	\N
68	8	timed	ok	2	2	1	1	10	b2788c156de8406d	2026-12-29 19:33:04.747577+00	0.0033586850004212465	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.7499999999545253	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.048026741000285256	0.048026741000285256	\N	\N
69	8	timed	ok	2	3	1	2	5.25	3f08d453374c454c	2026-12-29 19:33:04.867307+00	0.003718577001563972	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.3999999999708962	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.0517948319993593	0.0517948319993593	\N	\N
70	9	timed	ok	2	3	1	2	7.2	1cc6e44caea44cb2	2026-12-29 19:33:04.987351+00	0.005410701000073459	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5000000000303164	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.06408702999942761	0.06408702999942761	\N	\N
71	9	timed	ok	3	1	1	1	12	3cc05c89972b43f9	2026-12-29 19:33:05.116982+00	0.004443988000275567	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.49999999993936706	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.06509634099893447	0.06509634099893447	\N	\N
72	8	timed	ok	3	1	1	1	10	516715b66b1c4600	2026-12-29 19:33:05.244469+00	0.004169387999354512	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.49999999990905053	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05083509999894886	0.05083509999894886	\N	\N
73	9	timed	ok	3	2	1	2	7.2	fb737f24afe54083	2026-12-29 19:33:05.34712+00	0.003678256000057445	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5714285714434203	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05356438599847024	0.05356438599847024	\N	\N
74	8	timed	ok	3	2	1	2	5.25	a1fcbc090d5e4c5b	2026-12-29 19:33:05.463237+00	0.003984098000728409	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5000000001364242	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.0549078849999205	0.0549078849999205	\N	\N
75	8	timed	ok	3	3	1	8	1.6875	97dbf0457f5c4b0e	2026-12-29 19:33:05.572963+00	0.003453261000686325	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.33333333325248937	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04474968400063517	0.04474968400063517	\N	\N
76	9	timed	ok	3	3	1	8	3.6	20a39608b7484d02	2026-12-29 19:33:05.668293+00	0.0030291029997897567	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5714285714434203	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05123518700020213	0.05123518700020213	\N	\N
77	10	timed	ok	1	1	1	5	4.32	ed8dad964cd64c3b	2026-12-29 19:33:10.39084+00	0.0034337309989496134	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.39999999994179236	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.0771687260003091	0.0771687260003091	\N	\N
78	10	timed	ok	2	1	1	5	4.32	025898957dc24bc8	2026-12-29 19:33:10.508836+00	0.004533260998869082	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6000000000873115	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.056277718000274035	0.056277718000274035	\N	\N
79	10	timed	ok	3	1	1	5	4.32	cae4e012652a42b3	2026-12-29 19:33:10.6032+00	0.003986050998719293	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05107566299921018	0.05107566299921018	\N	\N
80	11	timed	ok	1	1	1	4	4.8	8c6084f3626f4d3d	2026-12-29 19:33:13.179528+00	0.004270645000360673	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6666666667070886	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.09913811299884401	0.09913811299884401	\N	\N
81	11	timed	ok	2	1	1	4	4.8	94ec04bea7d74d24	2026-12-29 19:33:13.323199+00	0.0039655040000070585	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5000000000303164	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.06198723700072151	0.06198723700072151	\N	\N
82	11	timed	ok	3	1	1	4	4.8	127c9cc4267e4285	2026-12-29 19:33:13.428985+00	0.004147576000832487	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.500000000060633	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.059448281999721075	0.059448281999721075	\N	\N
83	12	timed	ok	1	1	1	3	5.6	22ef337016dc4de8	2026-12-29 19:33:16.019405+00	0.004639499999029795	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.11179043899937824	0.11179043899937824	\N	\N
84	13	timed	ok	1	1	1	1	12	1a78ce6150b64daa	2026-12-29 19:33:30.978695+00	0.003939981001167325	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.39999999994179236	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.07413352900039172	0.07413352900039172	\N	\N
85	14	timed	ok	1	1	1	1	12	6c834cb6809d4a38	2026-12-29 19:33:31.110005+00	0.0033570769992365967	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.7499999999545253	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.07258753799942497	0.07258753799942497	\N	\N
86	13	timed	ok	1	2	1	8	2.025	97339f16c77b4be6	2026-12-29 19:33:31.231539+00	0.0041673260002426105	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.49999999993936706	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05019169099978171	0.05019169099978171	\N	\N
87	14	timed	ok	1	2	1	8	3.6	04c2d6ed4d5b4523	2026-12-29 19:33:31.34465+00	0.004522499999438878	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.49999999993936706	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.06671371799893677	0.06671371799893677	\N	\N
88	13	timed	ok	2	1	1	8	2.025	1869908638c442e8	2026-12-29 19:33:31.512467+00	0.004071473000294645	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6000000000582076	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05769033400065382	0.05769033400065382	\N	\N
89	14	timed	ok	2	1	1	8	3.6	19abd6d02a7f4be5	2026-12-29 19:33:31.650745+00	0.004887891000180389	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5555555555465729	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.06932088599933195	0.06932088599933195	\N	\N
90	14	timed	ok	2	2	1	1	12	49c68f7ac92341bf	2026-12-29 19:33:31.814622+00	0.004336502999649383	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.7999999999708962	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05858907999936491	0.05858907999936491	\N	\N
91	13	timed	ok	2	2	1	1	12	68d75cdaec2e45c8	2026-12-29 19:33:31.977737+00	0.004172082999502891	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.571428571487967	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05917410800066136	0.05917410800066136	\N	\N
92	13	timed	ok	3	1	1	1	12	6e585d4e4c7a40e0	2026-12-29 19:33:32.121221+00	0.003639823999037617	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.8333333332929114	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05976093700155616	0.05976093700155616	\N	\N
93	14	timed	ok	3	1	1	1	12	900d201f265e4841	2026-12-29 19:33:32.261685+00	0.003844916000161902	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.4000000000582077	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05948295400048664	0.05948295400048664	\N	\N
94	14	timed	ok	3	2	1	8	3.6	cbfb1b3be2f44b7e	2026-12-29 19:33:32.423756+00	0.004114254999876721	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.7000000000072759	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05462982400058536	0.05462982400058536	\N	\N
95	13	timed	ok	3	2	1	8	2.025	2ab1a33716114a06	2026-12-29 19:33:32.568224+00	0.004242752000209293	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.3999999999708962	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.053566132999549154	0.053566132999549154	\N	\N
96	14	timed	ok	4	1	1	8	3.6	5acb55a2988e4a3f	2026-12-29 19:33:32.700117+00	0.00403682099931757	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5000000000303164	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05653696499939542	0.05653696499939542	\N	\N
97	13	timed	ok	4	1	1	8	2.025	e11b157876dc4c2e	2026-12-29 19:33:32.837322+00	0.004337779000707087	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5000000000454747	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.055437244000131614	0.055437244000131614	\N	\N
98	13	timed	ok	4	2	1	1	12	1e4173294f794c18	2026-12-29 19:33:32.968148+00	0.003738966999662807	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5000000000909495	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04879812899889657	0.04879812899889657	\N	\N
99	14	timed	ok	4	2	1	1	12	3a7ac917ce2f4336	2026-12-29 19:33:33.076776+00	0.0031632280006306246	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04708070999913616	0.04708070999913616	\N	\N
101	16	warm-up	ok	0	1	1	2	0.1006583700000192	79588634cb3c44cf	2026-12-29 19:33:44.541242+00	0.1006583700000192	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	66981888	0.3750000000037895	0.05323050987037323	0.018026794000000068	0.009058600000000028	0.003183126449584961	0.006590127944946289	0.013593912124633789	0.009494496327533852	1	0.005125522613525391	0.005125522613525391	\N	\N	0.30018133699923055	0.6003626739984611	\N	\N
102	16	timed	ok	1	1	1	1	0.13372630599951663	9a28a4b7402d4d53	2026-12-29 19:33:44.898789+00	0.13372630599951663	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	1	5	0	67002368	0.20000000000242535	0.02796946147955677	0.016775717000000023	0.008755108000000011	0.0030260086059570312	0.005648374557495117	0.011418581008911133	0.008113093414067407	1	0.00483250617980957	0.00483250617980957	\N	\N	0.24560867200125358	0.24560867200125358	\N	\N
103	16	timed	ok	1	2	1	2	0.09267506399919512	5112df9bbfac4308	2026-12-29 19:33:45.223589+00	0.09267506399919512	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	67006464	0.25	0.01915371824828537	0.013505814999999921	0.007569449000000006	0.002483367919921875	0.005141496658325195	0.012054681777954102	0.008377883823413868	1	0.004498004913330078	0.004498004913330078	\N	\N	0.20614472200031742	0.41228944400063483	\N	\N
104	16	timed	ok	2	1	1	2	0.09295567100161861	95cfd97afc5244f7	2026-12-29 19:33:45.500893+00	0.09295567100161861	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	67010560	0.3750000000037895	0.03270045078395043	0.014511143000000004	0.007081177000000105	0.0021207332611083984	0.004715442657470703	0.00975489616394043	0.009508929897492635	1	0.003995180130004883	0.003995180130004883	\N	\N	0.19131113399998867	0.38262226799997734	\N	\N
105	16	timed	ok	2	2	1	1	0.12452788600057829	fc254a28ca6a4744	2026-12-29 19:33:45.754678+00	0.12452788600057829	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	1	5	0	67010560	0.15384615384830647	0.01945075602862867	0.013136990000000015	0.0062544279999998675	0.002028942108154297	0.004240751266479492	0.008322000503540039	0.0055982614430831745	1	0.003298521041870117	0.003298521041870117	\N	\N	0.21212861299864016	0.21212861299864016	\N	\N
106	17	warm-up	ok	0	1	1	2	200	9e6b25011e6d4217	2026-12-29 19:34:18.656654+00	0.004385019999972428	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5714285713914492	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.1276021319990832	0.1276021319990832	\N	\N
107	17	timed	ok	1	1	1	2	200	b693a76f51ff4515	2026-12-29 19:34:18.834045+00	0.004283588999896892	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6666666667272996	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.0573015049994865	0.0573015049994865	\N	\N
108	17	timed	ok	1	2	1	1	100	4b5771cf0f254d15	2026-12-29 19:34:18.974041+00	0.0056338730009883875	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5714285714434203	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.07145444299931114	0.07145444299931114	\N	\N
109	18	warm-up	ok	0	1	1	2	200	b6a85c52f2154924	2026-12-29 19:34:22.794123+00	0.004427758000019821	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6666666666666667	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.12100479600121616	0.12100479600121616	\N	\N
110	18	timed	ok	1	1	1	2	200	e43064b001ef4f47	2026-12-29 19:34:22.966719+00	0.004197483998723328	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.4000000000582077	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05572096699870599	0.05572096699870599	\N	\N
111	18	timed	ok	1	2	1	1	100	26500f18f2ab42c7	2026-12-29 19:34:23.083561+00	0.0035648529992613476	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6000000000145519	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.054294237999783945	0.054294237999783945	\N	\N
\.
COPY public.version (id, service_id, label, released_at, candidate, appearance, "position", commit_hash, grew_from) FROM stdin;
1	1	1.0	2026-01-01 00:00:00+00	f	1	1	\N	\N
2	1	1.1	2026-02-01 00:00:00+00	f	2	2	\N	\N
3	1	1.2	2026-03-01 00:00:00+00	f	3	3	\N	\N
4	1	pr-7	\N	t	4	\N	\N	\N
5	2	unversioned	\N	f	1	1	\N	\N
6	3	unversioned	\N	f	1	1	\N	\N
7	4	1.0	\N	f	1	1	\N	\N
8	5	v1	2026-01-01 00:00:00+00	f	1	1	7b87b7c097b218dd94aab8e96e0465478ade038e	\N
9	5	v2	2026-01-01 00:00:00+00	f	2	2	46ac49a344a0c8f81bea82eaed286c7e569c7941	v1
10	5	ad4a52ba0e	\N	t	3	\N	ad4a52ba0e3afb497255130048209f6d0b88a397	v1
11	5	46ac49a344	\N	t	4	\N	46ac49a344a0c8f81bea82eaed286c7e569c7941	v2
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
ALTER TABLE ONLY public.former_name
    ADD CONSTRAINT pk_former_name PRIMARY KEY (name);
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
ALTER TABLE ONLY public.service_setting
    ADD CONSTRAINT pk_service_setting PRIMARY KEY (service, experiment);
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
