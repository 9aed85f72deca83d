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
    slot integer,
    candidate boolean DEFAULT false NOT NULL,
    is_current boolean DEFAULT true NOT NULL,
    commit_hash character varying,
    committed_at timestamp with time zone,
    dirty boolean,
    same_code_as character varying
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
    worker_seconds double precision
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
    sweep.dirty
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
scalewatch_0004
\.
COPY public.bisect_visit (id, uid, bisection, service, experiment, visited_at, commit_hash, environment, pairs, trials, timed_out, error, confirms) FROM stdin;
1	8f92ca77922b4ee6ad24a72a5a653b67	ee923e724564d0e73862e5ac5e4b5b97	simulated-commits	job	2026-12-29 11:39:08.321253+00	d6813beac2110834996346a6751a5f58504d22b5	simulated	[[10.0, 1.6875], [10.0, 1.6875], [10.0, 1.6875]]	6	f	\N	\N
2	0f220de6fa4a45df919607b5ce384875	ee923e724564d0e73862e5ac5e4b5b97	simulated-commits	job	2026-12-29 11:39:10.167566+00	9c6209e30edbe3d1dd6680a1632d29e53e4a45ff	simulated	[[12.0, 3.6], [12.0, 3.6], [12.0, 3.6]]	6	f	\N	\N
3	0dd7c5bb5e9d49eea0c2b8b1d99b3098	ee923e724564d0e73862e5ac5e4b5b97	simulated-commits	job	2026-12-29 11:39:11.680649+00	53d0ba68cea3b98daa1d7faaf93696ab53c7d6c0	simulated	[]	1	f	The command exited with 1.	\N
4	11a126a59b41445da57a5b6913b5a464	ee923e724564d0e73862e5ac5e4b5b97	simulated-commits	job	2026-12-29 11:39:13.384181+00	68252c8321f140d497c88c95798ffb2308b15b00	simulated	[[12.0, 2.025], [12.0, 2.025]]	4	f	\N	\N
5	768cd40af0284bf981fcf447a7d976cf	ee923e724564d0e73862e5ac5e4b5b97	simulated-commits	job	2026-12-29 11:39:18.583259+00	68252c8321f140d497c88c95798ffb2308b15b00	simulated	[[12.0, 2.025], [12.0, 2.025], [12.0, 2.025], [12.0, 2.025]]	8	f	\N	\N
6	d90aa1a97eaa458ba6b0a0004ab559a8	ee923e724564d0e73862e5ac5e4b5b97	simulated-commits	job	2026-12-29 11:39:18.599217+00	9c6209e30edbe3d1dd6680a1632d29e53e4a45ff	simulated	[[12.0, 3.6], [12.0, 3.6], [12.0, 3.6], [12.0, 3.6]]	8	f	\N	t
\.
COPY public.drift (service_id, method, briefs, record) FROM stdin;
1	2.2 forms 3 3	[{"experiment":"imported","series":"68784686e17f","current":true,"status":"stable","measured_at":"2026-12-29T11:38:47.608459Z","metric":"time","unit":"s","alpha":{"value":0.1477956736231667,"low":0.1376968205150194,"high":0.15183658039471154},"trend":[0.048868136683138656,0.1477956736231667],"ceiling":{"value":6.74942626030842,"low":6.596455770529556,"high":6.907908122203318},"currency":null,"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.048868136683138656,"after":0.1477956736231667,"change":{"value":0.09892753694002804,"low":0.08869225140590856,"high":0.10439356872939454},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","branch":false,"effect":{"workers":8,"time_change":{"value":0.5139360488320772,"low":0.4914649111219555,"high":0.5367457476616874},"ceiling_before":20.29685620042244,"ceiling_after":6.74942626030842,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":16.871329401030646,"value_after":25.54211377194079,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-03-01T00:00:00Z","sweeps_before":[2],"sweeps_after":[3],"cause":null}],"breaks":[],"warnings":[],"basis":{"newest":"1.2","dated":"2026-03-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true}}]	[{"service":"simulated é","experiment":"imported","series":{"service":"simulated é","experiment":"imported","environment":"imported","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-29T11:38:47.608459Z","metric":"time","unit":"s","currency":null,"status":"stable","current":true,"versions":[{"version":"1.1","commit":null,"released_at":"2026-02-01T00:00:00Z","measured_at":"2026-12-29T11:38:47.608459Z","sweeps":[2],"current_sweeps":[2],"predecessor":null,"branch":false,"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.048868136683138656,"low":0.04518729765024843,"high":0.05053374043704276},"beta":{"value":0.000059861503862511544,"low":0.0,"high":0.000576286093600889},"speed":{"value":100.28711466587451,"low":100.06740614974444,"high":100.50730557516252},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":20.29685620042244,"low":19.81638156401384,"high":20.798535846067846},"peak":null},{"version":"1.2","commit":null,"released_at":"2026-03-01T00:00:00Z","measured_at":"2026-12-29T11:38:47.608459Z","sweeps":[3],"current_sweeps":[3],"predecessor":"1.1","branch":false,"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.1477956736231667,"low":0.1376968205150194,"high":0.15183658039471154},"beta":{"value":0.0000515845277262961,"low":0.0,"high":0.0013860291741595882},"speed":{"value":100.32765281636169,"low":99.68278113983446,"high":100.97669632150797},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":6.74942626030842,"low":6.596455770529556,"high":6.907908122203318},"peak":null}],"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.048868136683138656,"after":0.1477956736231667,"change":{"value":0.09892753694002804,"low":0.08869225140590856,"high":0.10439356872939454},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","branch":false,"effect":{"workers":8,"time_change":{"value":0.5139360488320772,"low":0.4914649111219555,"high":0.5367457476616874},"ceiling_before":20.29685620042244,"ceiling_after":6.74942626030842,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":16.871329401030646,"value_after":25.54211377194079,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-03-01T00:00:00Z","sweeps_before":[2],"sweeps_after":[3],"cause":null}],"checks":[],"breaks":[],"marks":[{"action":"exclude","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.0","sweep":1,"reason":"a noisy host","marked_at":"2026-12-29T11:38:50.774336Z"},{"action":"accept","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.2","sweep":null,"reason":"planned","marked_at":"2026-12-29T11:38:52.348635Z"}],"warnings":[],"basis":{"newest":"1.2","dated":"2026-03-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true}}]
3	2.2 forms 3 3	[{"experiment":"job","series":"534b6b52ce41","current":true,"status":"worse","measured_at":"2026-12-29T11:39:02.900932Z","metric":"time","unit":"s","alpha":{"value":0.20000000000000018,"low":0.19999999649521863,"high":0.2000000007544894},"trend":[0.04999999999999998,0.20000000000000018],"ceiling":{"value":4.999999999999996,"low":4.999999982536331,"high":5.00000001746366},"currency":null,"changes":[{"version":"v2","since":"v1","sweep":7,"parameter":"speed","kind":"step","before":10.000000000000002,"after":11.999999999999995,"change":{"value":1.999999999999993,"low":1.9999999749606239,"high":2.000000025039361},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":null,"branch":false,"effect":{"workers":8,"time_change":{"value":1.1333333333333333,"low":1.133333333333332,"high":1.1333333333333346},"ceiling_before":20.000000000000007,"ceiling_after":4.999999999999996,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":1.6875000000000002,"value_after":3.6000000000000005,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-01-01T00:00:00Z","sweeps_before":[6],"sweeps_after":[7],"cause":null},{"version":"v2","since":"v1","sweep":7,"parameter":"alpha","kind":"step","before":0.04999999999999998,"after":0.20000000000000018,"change":{"value":0.1500000000000002,"low":0.14999999647124165,"high":0.1500000031938389},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":null,"branch":false,"effect":{"workers":8,"time_change":{"value":1.1333333333333333,"low":1.133333333333332,"high":1.1333333333333346},"ceiling_before":20.000000000000007,"ceiling_after":4.999999999999996,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":1.6875000000000002,"value_after":3.6000000000000005,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-01-01T00:00:00Z","sweeps_before":[6],"sweeps_after":[7],"cause":null}],"breaks":[],"warnings":[],"basis":{"newest":"v2","dated":"2026-01-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true}}]	[{"service":"simulated-commits","experiment":"job","series":{"service":"simulated-commits","experiment":"job","environment":"simulated","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-29T11:39:02.900932Z","metric":"time","unit":"s","currency":null,"status":"worse","current":true,"versions":[{"version":"v1","commit":"d6813beac2110834996346a6751a5f58504d22b5","released_at":"2026-01-01T00:00:00Z","measured_at":"2026-12-29T11:39:02.138652Z","sweeps":[6],"current_sweeps":[6],"predecessor":null,"branch":false,"workers":[1,2,8],"law":"usl","alpha":{"value":0.04999999999999998,"low":0.04999999689655804,"high":0.05000000041066187},"beta":{"value":0.0,"low":0.0,"high":3.657690317638652e-10},"speed":{"value":10.000000000000002,"low":9.99999998397019,"high":10.000000016029816},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":20.000000000000007,"low":19.999999847914886,"high":20.000000152085132},"peak":null},{"version":"v2","commit":"9c6209e30edbe3d1dd6680a1632d29e53e4a45ff","released_at":"2026-01-01T00:00:00Z","measured_at":"2026-12-29T11:39:02.900932Z","sweeps":[7],"current_sweeps":[7],"predecessor":"v1","branch":false,"workers":[1,2,8],"law":"usl","alpha":{"value":0.20000000000000018,"low":0.19999999649521863,"high":0.2000000007544894},"beta":{"value":0.0,"low":0.0,"high":4.0448993628064763e-10},"speed":{"value":11.999999999999995,"low":11.999999980764219,"high":12.00000001923577},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":4.999999999999996,"low":4.999999982536331,"high":5.00000001746366},"peak":null}],"changes":[{"version":"v2","since":"v1","sweep":7,"parameter":"speed","kind":"step","before":10.000000000000002,"after":11.999999999999995,"change":{"value":1.999999999999993,"low":1.9999999749606239,"high":2.000000025039361},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":null,"branch":false,"effect":{"workers":8,"time_change":{"value":1.1333333333333333,"low":1.133333333333332,"high":1.1333333333333346},"ceiling_before":20.000000000000007,"ceiling_after":4.999999999999996,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":1.6875000000000002,"value_after":3.6000000000000005,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-01-01T00:00:00Z","sweeps_before":[6],"sweeps_after":[7],"cause":null},{"version":"v2","since":"v1","sweep":7,"parameter":"alpha","kind":"step","before":0.04999999999999998,"after":0.20000000000000018,"change":{"value":0.1500000000000002,"low":0.14999999647124165,"high":0.1500000031938389},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":null,"branch":false,"effect":{"workers":8,"time_change":{"value":1.1333333333333333,"low":1.133333333333332,"high":1.1333333333333346},"ceiling_before":20.000000000000007,"ceiling_after":4.999999999999996,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":1.6875000000000002,"value_after":3.6000000000000005,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-01-01T00:00:00Z","sweeps_before":[6],"sweeps_after":[7],"cause":null}],"checks":[],"breaks":[],"marks":[],"warnings":[],"basis":{"newest":"v2","dated":"2026-01-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true}}]
4	2.2 forms 3 3	[{"experiment":"failing","series":"13b279bf3e30","current":true,"status":"unknown","measured_at":null,"metric":"time","unit":"s","alpha":{"value":null,"low":null,"high":null},"trend":[],"ceiling":null,"currency":null,"changes":[],"breaks":[],"warnings":[{"code":"trials-failed","message":"Version 1.1 has no successful trial.","remedy":"Mend the failure, and measure it again."}],"basis":{"newest":null,"dated":"2026-12-29T11:39:23.019106Z","failed_check":null,"is_in_doubt":true,"is_comparable":false}}]	[{"service":"simulated-failure","experiment":"failing","series":{"service":"simulated-failure","experiment":"failing","environment":"simulated","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s"},"measured_at":null,"metric":"time","unit":"s","currency":null,"status":"unknown","current":true,"versions":[],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"trials-failed","message":"Version 1.1 has no successful trial.","remedy":"Mend the failure, and measure it again."}],"basis":{"newest":null,"dated":"2026-12-29T11:39:23.019106Z","failed_check":null,"is_in_doubt":true,"is_comparable":false}}]
2	2.2 forms 3 3	[{"experiment":"tasks","series":"edfb65e5d654","current":true,"status":"stable","measured_at":"2026-12-29T11:39:26.820009Z","metric":"time","unit":"s","alpha":{"value":0.3296363562769229,"low":0.20312115351123164,"high":0.469457208556427},"trend":[0.2945674174191246,0.3296363562769229],"ceiling":{"value":3.033645958517737,"low":2.130119597215225,"high":4.923170150984323},"currency":null,"changes":[],"breaks":[],"warnings":[],"basis":{"newest":"1.1","dated":"2026-12-29T11:39:26.820009Z","failed_check":null,"is_in_doubt":false,"is_comparable":true}}]	[{"service":"simulated-tasks","experiment":"tasks","series":{"service":"simulated-tasks","experiment":"tasks","environment":"simulated","mode":"strong","size":4.0,"params":{"seconds_per_item":0.02},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-29T11:39:26.820009Z","metric":"time","unit":"s","currency":null,"status":"stable","current":true,"versions":[{"version":"1.0","commit":null,"released_at":null,"measured_at":"2026-12-29T11:38:55.500830Z","sweeps":[5],"current_sweeps":[5],"predecessor":null,"branch":false,"workers":[1,2],"law":"amdahl","alpha":{"value":0.2945674174191246,"low":0.0500294190922255,"high":0.596123858696006},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.12083098533587311,"low":0.1070190552013443,"high":0.136425489738902},"scheduler_seconds_per_task":{"value":0.002068915836355871,"low":0.0015514879952334502,"high":0.0027589080618571245},"ceiling":{"value":3.3948085934336456,"low":1.677503735863642,"high":19.98823928290222},"peak":null},{"version":"1.1","commit":null,"released_at":null,"measured_at":"2026-12-29T11:39:26.820009Z","sweeps":[11],"current_sweeps":[11],"predecessor":"1.0","branch":false,"workers":[1,2],"law":"amdahl","alpha":{"value":0.3296363562769229,"low":0.20312115351123164,"high":0.469457208556427},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.12091682553784182,"low":0.11410744139259413,"high":0.12813256102943177},"scheduler_seconds_per_task":{"value":0.0020793582980703656,"low":0.0017620001143442373,"high":0.002453876646519543},"ceiling":{"value":3.033645958517737,"low":2.130119597215225,"high":4.923170150984323},"peak":null}],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[],"basis":{"newest":"1.1","dated":"2026-12-29T11:39:26.820009Z","failed_check":null,"is_in_doubt":false,"is_comparable":true}}]
\.
COPY public.fit (series_id, version_id, method, measured_at, trials, min_workers, max_workers, law, warnings, amdahl_alpha, amdahl_alpha_low, amdahl_alpha_high, ceiling, ceiling_low, ceiling_high, usl_alpha, usl_alpha_low, usl_alpha_high, usl_beta, usl_beta_low, usl_beta_high, peak, peak_low, peak_high, single_worker, single_worker_low, single_worker_high, record) FROM stdin;
68784686e17f	2	1002	2026-12-29 11:38:47.608459+00	12	1	8	usl		0.049268713840480725	0.048080307546699695	0.05046329960743087	20.29685620042244	19.81638156401384	20.798535846067846	0.048868136683138656	0.04518729765024843	0.05053374043704276	5.9861503862511544e-05	0	0.000576286093600889	126.05107502700348	40.7100305185056	\N	100.28711466587451	100.06740614974444	100.50730557516252	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.17294146759635,100.45370406767017,100.18245244038002],"outliers":[],"typical":{"value":100.26943364781843,"low":100.02814344734918,"high":100.51130589408837},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[52.71611837567378,52.61730418056063,52.577266582978154],"outliers":[],"typical":{"value":52.63682492442543,"low":52.45063199989516,"high":52.823678809630984},"speedup":{"value":1.9049293682090942,"low":1.8967840813709336,"high":1.9131096330388604},"efficiency":{"value":0.9524646841045471,"low":0.9483920406854668,"high":0.9565548165194302},"karp_flatt":{"value":0.04990769389013394,"low":0.04541839393862612,"high":0.05441627206954691}},{"workers":4,"values":[28.797539590995854,28.672916494312677,28.75408598751458],"outliers":[],"typical":{"value":28.741536872853953,"low":28.591915769720327,"high":28.89194094116848},"speedup":{"value":3.4886594301267775,"low":3.4686620735863944,"high":3.5087720744236846},"efficiency":{"value":0.8721648575316944,"low":0.8671655183965986,"high":0.8771930186059211},"karp_flatt":{"value":0.04885740784912714,"low":0.046666651006582294,"high":0.051060794733095584}},{"workers":8,"values":[16.76540354984694,16.924103142308066,16.921192013916468],"outliers":[],"typical":{"value":16.871329401030646,"low":16.741055222625228,"high":17.002617336414552},"speedup":{"value":5.943185107967433,"low":5.895137213422648,"high":5.991624613442822},"efficiency":{"value":0.7428981384959291,"low":0.736892151677831,"high":0.7489530766803527},"karp_flatt":{"value":0.04943993725988543,"low":0.04788530457406405,"high":0.05100724086830625}}],"amdahl":{"alpha":{"value":0.049268713840480725,"low":0.048080307546699695,"high":0.05046329960743087},"ceiling":{"value":20.29685620042244,"low":19.81638156401384,"high":20.798535846067846},"single_worker":{"value":100.27725937990895,"low":100.08717038380318,"high":100.46770939957351},"band":{"log_t1":4.607938943238818,"spread":[3.600252467019823e-6,-1.20229807786458e-6,0.0,-1.20229807786458e-6,1.4199681420987655e-6,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.048868136683138656,"low":0.04518729765024843,"high":0.05053374043704276},"beta":{"value":0.000059861503862511544,"low":0.0,"high":0.000576286093600889},"peak":{"value":126.05107502700348,"low":40.7100305185056,"high":null},"single_worker":{"value":100.28711466587451,"low":100.06740614974444,"high":100.50730557516252},"band":{"log_t1":4.608037218777735,"spread":[4.810119088473178e-6,-4.293200836178171e-6,4.374246814250308e-7,-4.293200836178171e-6,0.000013548575986048223,-1.7840321515754279e-6,4.374246814250308e-7,-1.7840321515754279e-6,2.6669435688645157e-7]}},"forecasts":[],"warnings":[],"sweeps":[2],"earlier_sweeps":0}
68784686e17f	3	1002	2026-12-29 11:38:47.608459+00	12	1	8	usl		0.14816074158491574	0.14476162425869732	0.15159655954453874	6.74942626030842	6.596455770529556	6.907908122203318	0.1477956736231667	0.1376968205150194	0.15183658039471154	5.15845277262961e-05	0	0.0013860291741595882	128.53225824364222	24.935409720036024	\N	100.32765281636169	99.68278113983446	100.97669632150797	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.09457138145362,100.90391454613416,100.14070423054527],"outliers":[],"typical":{"value":100.37474618497258,"low":99.65209528472693,"high":101.10263756031446},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[57.349906061953824,57.82989041187007,57.34099618598961],"outliers":[],"typical":{"value":57.503752477325264,"low":57.003747418729695,"high":58.00814330124228},"speedup":{"value":1.7455338453703886,"low":1.7258602846782662,"high":1.765431670444595},"efficiency":{"value":0.8727669226851943,"low":0.8629301423391331,"high":0.8827158352222975},"karp_flatt":{"value":0.14578127791937234,"low":0.13286740771809824,"high":0.15884235691351956}},{"workers":4,"values":[36.17520949242554,36.19106507074989,36.42761783041952],"outliers":[],"typical":{"value":36.26386368868167,"low":35.884873033385304,"high":36.64685697530037},"speedup":{"value":2.7678999415691217,"low":2.732831039202027,"high":2.803418863676036},"efficiency":{"value":0.6919749853922804,"low":0.6832077598005067,"high":0.700854715919009},"karp_flatt":{"value":0.14837964816175173,"low":0.1422764125413786,"high":0.15456120321388767}},{"workers":8,"values":[25.31408855295978,25.72433601215894,25.585240819132792],"outliers":[],"typical":{"value":25.54211377194079,"low":25.217555542518046,"high":25.870849172465967},"speedup":{"value":3.929774453328093,"low":3.8724744607076445,"high":3.9879222989654215},"efficiency":{"value":0.4912218066660116,"low":0.48405930758845556,"high":0.4984902873706777},"karp_flatt":{"value":0.14796289183702813,"low":0.14372244851394075,"high":0.15226607989183316}}],"amdahl":{"alpha":{"value":0.14816074158491574,"low":0.14476162425869732,"high":0.15159655954453874},"ceiling":{"value":6.74942626030842,"low":6.596455770529556,"high":6.907908122203318},"single_worker":{"value":100.31712551976682,"low":99.77051006779854,"high":100.86673572892465},"band":{"log_t1":4.60833642336173,"spread":[0.000029852826462872658,-0.000012620155097449196,0.0,-0.000012620155097449196,0.000011682490914797566,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.1477956736231667,"low":0.1376968205150194,"high":0.15183658039471154},"beta":{"value":0.0000515845277262961,"low":0.0,"high":0.0013860291741595882},"peak":{"value":128.53225824364222,"low":24.935409720036024,"high":null},"single_worker":{"value":100.32765281636169,"low":99.68278113983446,"high":100.97669632150797},"band":{"log_t1":4.608441358029772,"spread":[0.00004158189737264257,-0.00004023299879866526,3.643646342793275e-6,-0.00004023299879866526,0.00010304944382369953,-0.000012670688570279004,3.643646342793275e-6,-0.000012670688570279004,1.7902172981696832e-6]}},"forecasts":[],"warnings":[],"sweeps":[3],"earlier_sweeps":0}
68784686e17f	4	1002	2026-12-29 11:38:49.261369+00	12	1	8	usl		0.2985161795903927	0.2910810733090658	0.3060968929601363	3.3499021774033966	3.266939400558477	3.43546898680772	0.2969918716349768	0.275275576911973	0.3066102265024	0.00016321668682518022	0	0.002332069830836343	65.6293184735691	17.608334943174114	\N	100.18825849765042	98.42906670705	101.97889177052485	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[101.02568400525979,99.77393127506457,99.56832785604433],"outliers":[],"typical":{"value":100.11755387343577,"low":97.99907991597559,"high":102.28182348440906},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[64.17469311471977,64.92996867516491,66.08899662900531],"outliers":[],"typical":{"value":65.04971708718206,"low":63.988104715538846,"high":66.12894243287157},"speedup":{"value":1.5390928409304914,"low":1.4981167120609513,"high":1.5811897390455885},"efficiency":{"value":0.7695464204652457,"low":0.7490583560304757,"high":0.7905948695227942},"karp_flatt":{"value":0.29946676822358387,"low":0.2648703382095099,"high":0.335009471490783}},{"workers":4,"values":[47.59940233990617,47.02266786272657,47.55365460116982],"outliers":[],"typical":{"value":47.394243465305536,"low":46.816933996373336,"high":47.978671858833366},"speedup":{"value":2.1124412281572926,"low":2.0610067828040597,"high":2.165159270532557},"efficiency":{"value":0.5281103070393232,"low":0.5152516957010149,"high":0.5412898176331392},"karp_flatt":{"value":0.2978479348415999,"low":0.2824797163022151,"high":0.31359968234519564}},{"workers":8,"values":[38.640150635412404,38.705089147566476,38.6817379795065],"outliers":[],"typical":{"value":38.67565384242806,"low":38.32206537395727,"high":39.03250478654612},"speedup":{"value":2.5886454119517572,"low":2.529088823147627,"high":2.649604477109237},"efficiency":{"value":0.32358067649396965,"low":0.3161361028934534,"high":0.33120055963865463},"karp_flatt":{"value":0.29863134281207226,"low":0.2884740813805287,"high":0.3090277938825552}}],"amdahl":{"alpha":{"value":0.2985161795903927,"low":0.2910810733090658,"high":0.3060968929601363},"ceiling":{"value":3.3499021774033966,"low":3.266939400558477,"high":3.43546898680772},"single_worker":{"value":100.11242631327433,"low":98.76254777754009,"high":101.48075487993871},"band":{"log_t1":4.606293817610317,"spread":[0.0001842902850864861,-0.00009302405200768929,0.0,-0.00009302405200768929,0.0000563879973503882,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.2969918716349768,"low":0.275275576911973,"high":0.3066102265024},"beta":{"value":0.00016321668682518022,"low":0.0,"high":0.002332069830836343},"peak":{"value":65.6293184735691,"low":17.608334943174114,"high":null},"single_worker":{"value":100.18825849765042,"low":98.42906670705,"high":101.97889177052485},"band":{"log_t1":4.607051001122403,"spread":[0.0003138158155672282,-0.00031418587957574533,0.000022277641471631774,-0.00031418587957574533,0.00048316474833932764,-0.0000448636177093403,0.000022277641471631774,-0.0000448636177093403,4.805593513562087e-6]}},"forecasts":[],"warnings":[],"sweeps":[4],"earlier_sweeps":0}
edfb65e5d654	5	1002	2026-12-29 11:38:55.50083+00	4	1	2	amdahl	few-points,few-repeats	0.2945674174191246	0.0500294190922255	0.596123858696006	3.3948085934336456	1.677503735863642	19.98823928290222	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.12083098533587311	0.1070190552013443	0.136425489738902	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.12236589600024672,0.11931532799962952],"outliers":[],"typical":{"value":0.12083098533587311,"low":0.10388332422998736,"high":0.14054350999506668},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.07791086499992161,0.07851415499999348],"outliers":[],"typical":{"value":0.0782119283152347,"low":0.06448990873212262,"high":0.09485368875612103},"speedup":{"value":1.5449176096114325,"low":1.2530443547323469,"high":1.9047772822034876},"efficiency":{"value":0.7724588048057163,"low":0.6265221773661734,"high":0.9523886411017438},"karp_flatt":{"value":0.29456741741912484,"low":0.04999152325376155,"high":0.5961126934147551}}],"amdahl":{"alpha":{"value":0.2945674174191246,"low":0.0500294190922255,"high":0.596123858696006},"ceiling":{"value":3.3948085934336456,"low":1.677503735863642,"high":19.98823928290222},"single_worker":{"value":0.12083098533587311,"low":0.1070190552013443,"high":0.136425489738902},"band":{"log_t1":-2.1133625252474344,"spread":[0.014734524370067876,-0.01907483516065793,0.0,-0.01907483516065793,0.07348182209445889,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"sweeps":[5],"earlier_sweeps":0}
534b6b52ce41	6	1002	2026-12-29 11:39:02.138652+00	9	1	8	usl	few-points	0.04999999999999998	0.049999999619787176	0.05000000038021279	20.000000000000007	19.999999847914886	20.000000152085132	0.04999999999999998	0.04999999689655804	0.05000000041066187	0	0	3.657690317638652e-10	\N	50963.3932137213	\N	10.000000000000002	9.99999998397019	10.000000016029816	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[10.0,10.0,10.0],"outliers":[],"typical":{"value":10.000000000000002,"low":10.000000000000002,"high":10.000000000000002},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[5.25,5.25,5.25],"outliers":[],"typical":{"value":5.25,"low":5.249999999999999,"high":5.250000000000002},"speedup":{"value":1.904761904761905,"low":1.9047619047619047,"high":1.9047619047619055},"efficiency":{"value":0.9523809523809526,"low":0.9523809523809523,"high":0.9523809523809528},"karp_flatt":{"value":0.04999999999999982,"low":0.0499999999999996,"high":0.050000000000000044}},{"workers":8,"values":[1.6875,1.6875,1.6875],"outliers":[],"typical":{"value":1.6875000000000002,"low":1.6875,"high":1.6875000000000004},"speedup":{"value":5.9259259259259265,"low":5.925925925925925,"high":5.925925925925927},"efficiency":{"value":0.7407407407407408,"low":0.7407407407407406,"high":0.7407407407407409},"karp_flatt":{"value":0.04999999999999998,"low":0.04999999999999995,"high":0.050000000000000044}}],"amdahl":{"alpha":{"value":0.04999999999999998,"low":0.049999999619787176,"high":0.05000000038021279},"ceiling":{"value":20.000000000000007,"low":19.999999847914886,"high":20.000000152085132},"single_worker":{"value":10.000000000000002,"low":9.999999988427291,"high":10.000000011572714},"band":{"log_t1":2.302585092994046,"spread":[1.3392769391419037e-18,-2.9575249409495466e-19,0.0,-2.9575249409495466e-19,1.4456177944124075e-19,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.04999999999999998,"low":0.04999999689655804,"high":0.05000000041066187},"beta":{"value":0.0,"low":0.0,"high":3.657690317638652e-10},"peak":{"value":null,"low":50963.3932137213,"high":null},"single_worker":{"value":10.000000000000002,"low":9.99999998397019,"high":10.000000016029816},"band":{"log_t1":2.302585092994046,"spread":[2.5695491407256087e-18,-3.4321834951121054e-18,3.670784486750927e-19,-3.4321834951121054e-18,9.631351896558675e-18,-1.1251609949121343e-18,3.670784486750927e-19,-1.1251609949121343e-18,1.3378698459747542e-19]}},"forecasts":[],"warnings":[{"code":"few-points","message":"Only 3 worker counts measured, so the USL's shape cannot be checked.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."}],"sweeps":[6],"earlier_sweeps":0}
534b6b52ce41	7	1002	2026-12-29 11:39:02.900932+00	9	1	8	usl	few-points	0.20000000000000018	0.1999999993014536	0.20000000069854676	4.999999999999996	4.999999982536331	5.00000001746366	0.20000000000000018	0.19999999649521863	0.2000000007544894	0	0	4.0448993628064763e-10	\N	44472.45793183446	\N	11.999999999999995	11.999999980764219	12.00000001923577	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[12.0,12.0,12.0],"outliers":[],"typical":{"value":11.999999999999995,"low":11.99999999999999,"high":12.0},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[7.2,7.2,7.2],"outliers":[],"typical":{"value":7.2,"low":7.199999999999995,"high":7.200000000000005},"speedup":{"value":1.666666666666666,"low":1.6666666666666645,"high":1.6666666666666674},"efficiency":{"value":0.833333333333333,"low":0.8333333333333323,"high":0.8333333333333337},"karp_flatt":{"value":0.2000000000000004,"low":0.1999999999999995,"high":0.2000000000000015}},{"workers":8,"values":[3.6,3.6,3.6],"outliers":[],"typical":{"value":3.6000000000000005,"low":3.5999999999999983,"high":3.6000000000000028},"speedup":{"value":3.3333333333333317,"low":3.3333333333333286,"high":3.3333333333333344},"efficiency":{"value":0.41666666666666646,"low":0.4166666666666661,"high":0.4166666666666668},"karp_flatt":{"value":0.20000000000000018,"low":0.19999999999999993,"high":0.20000000000000048}}],"amdahl":{"alpha":{"value":0.20000000000000018,"low":0.1999999993014536,"high":0.20000000069854676},"ceiling":{"value":4.999999999999996,"low":4.999999982536331,"high":5.00000001746366},"single_worker":{"value":11.999999999999995,"low":11.999999985319434,"high":12.000000014680555},"band":{"log_t1":2.484906649788,"spread":[1.496659066693497e-18,-6.099591668033878e-19,0.0,-6.099591668033878e-19,4.879673334427105e-19,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.20000000000000018,"low":0.19999999649521863,"high":0.2000000007544894},"beta":{"value":0.0,"low":0.0,"high":4.0448993628064763e-10},"peak":{"value":null,"low":44472.45793183446,"high":null},"single_worker":{"value":11.999999999999995,"low":11.999999980764219,"high":12.00000001923577},"band":{"log_t1":2.484906649788,"spread":[2.569549140725588e-18,-3.817615866220856e-18,3.6707844867508157e-19,-3.817615866220856e-18,1.2283493688235894e-17,-1.3844101492888813e-18,3.6707844867508157e-19,-1.3844101492888813e-18,1.636121085523224e-19]}},"forecasts":[],"warnings":[{"code":"few-points","message":"Only 3 worker counts measured, so the USL's shape cannot be checked.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."}],"sweeps":[7],"earlier_sweeps":0}
534b6b52ce41	9	1002	2026-12-29 11:39:16.250168+00	8	1	8	amdahl	few-points	0.19999999999999993	0.19999999922845843	0.20000000077154143	5.000000000000002	4.999999980711465	5.00000001928854	\N	\N	\N	\N	\N	\N	\N	\N	\N	12	11.999999980905322	12.000000019094678	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[12.0,12.0,12.0,12.0],"outliers":[],"typical":{"value":12.0,"low":12.0,"high":12.0},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":8,"values":[3.6,3.6,3.6,3.6],"outliers":[],"typical":{"value":3.5999999999999996,"low":3.5999999999999996,"high":3.5999999999999996},"speedup":{"value":3.333333333333334,"low":3.333333333333334,"high":3.333333333333334},"efficiency":{"value":0.41666666666666674,"low":0.41666666666666674,"high":0.41666666666666674},"karp_flatt":{"value":0.19999999999999993,"low":0.19999999999999993,"high":0.19999999999999993}}],"amdahl":{"alpha":{"value":0.19999999999999993,"low":0.19999999922845843,"high":0.20000000077154143},"ceiling":{"value":5.000000000000002,"low":4.999999980711465,"high":5.00000001928854},"single_worker":{"value":12.0,"low":11.999999980905322,"high":12.000000019094678},"band":{"log_t1":2.4849066497880004,"spread":[2.5319911215034803e-18,-8.68111241658336e-19,0.0,-8.68111241658336e-19,5.952762799942875e-19,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."}],"sweeps":[9],"earlier_sweeps":0}
534b6b52ce41	8	1002	2026-12-29 11:39:15.491348+00	8	1	8	amdahl	few-points	0.049999999999999996	0.049999999566007904	0.05000000043399209	20	19.999999826403165	20.000000173596842	\N	\N	\N	\N	\N	\N	\N	\N	\N	11.999999999999995	11.999999980905317	12.000000019094673	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[12.0,12.0,12.0,12.0],"outliers":[],"typical":{"value":12.0,"low":12.0,"high":12.0},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":8,"values":[2.025,2.025,2.025,2.025],"outliers":[],"typical":{"value":2.025,"low":2.025,"high":2.025},"speedup":{"value":5.9259259259259265,"low":5.9259259259259265,"high":5.9259259259259265},"efficiency":{"value":0.7407407407407408,"low":0.7407407407407408,"high":0.7407407407407408},"karp_flatt":{"value":0.04999999999999998,"low":0.04999999999999998,"high":0.04999999999999998}}],"amdahl":{"alpha":{"value":0.049999999999999996,"low":0.049999999566007904,"high":0.05000000043399209},"ceiling":{"value":20.0,"low":19.999999826403165,"high":20.000000173596842},"single_worker":{"value":11.999999999999995,"low":11.999999980905317,"high":12.000000019094673},"band":{"log_t1":2.484906649788,"spread":[2.5319911215034803e-18,-4.883125734328141e-19,0.0,-4.883125734328141e-19,1.883491354669426e-19,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."}],"sweeps":[8],"earlier_sweeps":0}
edfb65e5d654	11	1002	2026-12-29 11:39:26.820009+00	4	1	2	amdahl	few-points,few-repeats	0.3296363562769229	0.20312115351123164	0.469457208556427	3.033645958517737	2.130119597215225	4.923170150984323	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.12091682553784182	0.11410744139259413	0.12813256102943177	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.12083993599981113,0.12099376400010442],"outliers":[],"typical":{"value":0.12091682553784182,"low":0.1134964699776495,"high":0.12882232109093894},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.08097126099983143,0.07980835200032743],"outliers":[],"typical":{"value":0.08038770366035423,"low":0.07380937688904113,"high":0.08755232969246761},"speedup":{"value":1.5041706633234235,"low":1.3610474745476981,"high":1.6623442067329133},"efficiency":{"value":0.7520853316617118,"low":0.6805237372738491,"high":0.8311721033664566},"karp_flatt":{"value":0.32963635627692356,"low":0.20312026348062906,"high":0.4694564571780553}}],"amdahl":{"alpha":{"value":0.3296363562769229,"low":0.20312115351123164,"high":0.469457208556427},"ceiling":{"value":3.033645958517737,"low":2.130119597215225,"high":4.923170150984323},"single_worker":{"value":0.12091682553784182,"low":0.11410744139259413,"high":0.12813256102943177},"band":{"log_t1":-2.1126523619970112,"spread":[0.003359644923610258,-0.0044671060346134035,0.0,-0.0044671060346134035,0.017674762787102893,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"sweeps":[11],"earlier_sweeps":0}
411d65fe3281	12	1002	2026-12-29 11:39:55.182428+00	2	1	2	amdahl	few-points,few-repeats	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"metric":"throughput","unit":"rows/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[200.0],"outliers":[],"typical":{"value":199.99999999999991,"low":null,"high":null},"speedup":{"value":2.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":{"value":0.0,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.0,"low":null,"high":null},"ceiling":{"value":null,"low":null,"high":null},"single_worker":{"value":null,"low":null,"high":null},"band":{"log_t1":-4.605170185988091,"spread":null}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"sweeps":[12],"earlier_sweeps":0}
411d65fe3281	13	1002	2026-12-29 11:39:58.287975+00	2	1	2	amdahl	few-points,few-repeats	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"metric":"throughput","unit":"rows/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[200.0],"outliers":[],"typical":{"value":199.99999999999991,"low":null,"high":null},"speedup":{"value":2.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":{"value":0.0,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.0,"low":null,"high":null},"ceiling":{"value":null,"low":null,"high":null},"single_worker":{"value":null,"low":null,"high":null},"band":{"log_t1":-4.605170185988091,"spread":null}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"sweeps":[13],"earlier_sweeps":0}
\.
COPY public.lease (id, resource, system, pid, born, expires_at) FROM stdin;
8bd81ce7e1bc4080931772751d7f8e74	simulated	simulated-host	1000	1	2200-01-01 00:00:00+00
\.
COPY public.mark (id, action, series_id, version_id, sweep_id, reason, marked_at) FROM stdin;
1	exclude	68784686e17f	1	1	a noisy host	2026-12-29 11:38:50.774336+00
2	accept	68784686e17f	3	\N	planned	2026-12-29 11:38:52.348635+00
\.
COPY public.offload (id, service, experiment, version, record) FROM stdin;
1	simulated-gpu	offloaded	1.1	{"form":1,"service":"simulated-gpu","experiment":"offloaded","version":"1.1","measured_at":"2026-12-29T11:39:52.531728Z","workers":1,"cpu_environment":"simulated","gpu_environment":"simulated, Simulated GPU","speedup":{"value":4.347928772224004,"low":4.147478898735776,"high":4.55806649531014},"verdict":"worthwhile","break_even_size":{"value":21.227163191170256,"low":15.94678042627399,"high":33.34472452944073},"startup_seconds":0.6279158815954042,"currency":null,"sizes":[{"size":10,"cpu_seconds":{"value":0.018854075853007354,"low":0.015029314892028993,"high":0.02365218766289118},"gpu_seconds":{"value":0.028755291404772794,"low":0.027585545975566995,"high":0.02997463905574936},"compute":{"value":0.021309127015562538,"low":0.021044200901690065,"high":0.0215773882927011},"transfer":{"value":0.0,"low":0.0,"high":0.0},"setup":{"value":0.007445420090743569,"low":0.00611904959585537,"high":0.009059295803909713},"overhead":{"value":0.007445420090743569,"low":0.00611904959585537,"high":0.009059295803909713},"factor":{"value":0.8847887498740703,"low":0.7050562081732307,"high":1.1103386124803478},"speedup":{"value":0.6556732667949232,"low":0.5206947271462841,"high":0.8256419940061125},"agree":true,"verdict":"not worthwhile","cpu_cost":null,"gpu_cost":null,"groups":[{"group":"solve","factor":{"value":0.479753874064084,"low":0.4639252899398701,"high":0.4961225108235181},"speedup":{"value":0.629713416959981,"low":0.588397101081159,"high":0.6739308993378595}}]},{"size":200,"cpu_seconds":{"value":0.2086483239317394,"low":0.2057428606666826,"high":0.21159481762068186},"gpu_seconds":{"value":0.04798798114280376,"low":0.045873285382509565,"high":0.05020016148745501},"compute":{"value":0.04033409837442578,"low":0.040030790338202595,"high":0.04063970453576866},"transfer":{"value":0.0,"low":0.0,"high":0.0},"setup":{"value":0.007652780205133452,"low":0.006003020312950727,"high":0.009755929817817876},"overhead":{"value":0.007652780205133452,"low":0.006003020312950727,"high":0.009755929817817876},"factor":{"value":5.173000819178715,"low":5.091270575231048,"high":5.256043079975032},"speedup":{"value":4.347928772224004,"low":4.147478898735776,"high":4.55806649531014},"agree":true,"verdict":"worthwhile","cpu_cost":null,"gpu_cost":null,"groups":[{"group":"solve","factor":{"value":4.965550999281643,"low":4.920575883621135,"high":5.010937197115562},"speedup":{"value":4.284254890825365,"low":4.143409018284643,"high":4.429888502091425}}]}],"forecasts":[],"warnings":[{"code":"few-points","message":"A break-even size needs three sizes to be trusted.","remedy":"Repeat --size."}]}
\.
COPY public.roofline (id, environment, service, experiment, record) FROM stdin;
1	simulated	simulated-tasks	tasks	{"form":1,"environment":"simulated","measured_at":"2026-12-29T11:39:46.890025Z","roofs":[{"unit":"core","name":"one core","flops":{"float64":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"float32":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0}},"bandwidth":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"host_to_device":null},{"unit":"host","name":"host of 8 cores","flops":{"float64":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"float32":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0}},"bandwidth":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"host_to_device":null}],"workloads":[{"service":"simulated-tasks","experiment":"tasks","version":"1.1","size":4,"dtype":"float64","intensity":0.01,"ridge":{"value":1.0,"low":0.5,"high":2.0},"bound":"memory-bound","flops_per_second":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"attainable":{"value":1000000000.0,"low":500000000.0,"high":2000000000.0},"saturates_at":{"value":0.01,"low":0.005,"high":0.02},"workers_per_host":8}],"warnings":[{"code":"above-roof","message":"The workload ran faster than its roof allows: its data fits a cache, or its declared work is too high.","remedy":"Check workload.flops and workload.bytes, or raise size."}]}
\.
COPY public.schedule_alert (id, subject, route, service, experiment, title, body, raised_at, next_at, attempts, sent_at) FROM stdin;
1	failed 0 simulated-failure / failing	ad0a925d	simulated-failure	failing	simulated-failure / failing failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.\nhttp://127.0.0.1:8501/runs	2026-12-29 11:39:23.810341+00	2026-12-29 11:39:24.858555+00	1	2026-12-29 11:39:23.858555+00
2	failed 0 simulated-failure / failing	44c51873	simulated-failure	failing	simulated-failure / failing failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.\nhttp://127.0.0.1:8501/runs	2200-01-01 00:00:00+00	2200-01-01 00:00:00+00	4	\N
\.
COPY public.schedule_entry (key, folder, file, service, experiment, cron, timezone, grace, fault, listed_at) FROM stdin;
["simulated-failure", "failing"]	folder/nightly	folder/nightly/failing.toml	simulated-failure	failing	0 3 * * *	UTC	3600	\N	2200-01-01 00:00:00+00
"folder/nightly/invalid.toml"	folder/nightly	folder/nightly/invalid.toml	\N	\N	\N	UTC	0	folder/nightly/invalid.toml is not valid TOML: Invalid value (at end of document).	2200-01-01 00:00:00+00
["simulated-tasks", "tasks"]	folder/nightly	folder/nightly/tasks.toml	simulated-tasks	tasks	0 2 * * *	UTC	3600	\N	2200-01-01 00:00:00+00
\.
COPY public.schedule_slot (id, service, experiment, due_at, started_at, status, error, lease) FROM stdin;
1	simulated-failure	failing	2026-12-29 11:39:20.293038+00	2026-12-29 11:39:20.293038+00	failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.	5689c57d0ddd495b8f70a8486ca0e0fc
2	simulated-tasks	tasks	2026-12-29 11:39:20.293038+00	2026-12-29 11:39:23.803206+00	complete	\N	550469b93c1a4d309350af6913386704
\.
COPY public.series (id, service_id, experiment, environment, mode, size, params, revision, metric, unit) FROM stdin;
68784686e17f	1	imported	imported	strong	\N	{}	1	time	s
edfb65e5d654	2	tasks	simulated	strong	4	{"seconds_per_item": 0.02}	1	time	s
534b6b52ce41	3	job	simulated	strong	\N	{}	1	time	s
13b279bf3e30	4	failing	simulated	strong	\N	{}	1	time	s
411d65fe3281	5	stalling	simulated	strong	\N	{}	1	throughput	rows/s
\.
COPY public.service (id, name, owner) FROM stdin;
1	simulated é	\N
2	simulated-tasks	nobody
3	simulated-commits	\N
4	simulated-failure	nobody
5	simulated-stall	nobody
\.
COPY public.sweep (id, uid, series_id, version_id, status, started_at, finished_at, error, excluded, experiment, rounds, hardware, libraries, startup_seconds, code, stop, lease, slot, candidate, is_current, commit_hash, committed_at, dirty, same_code_as) FROM stdin;
2	0b5a06c0aef4474da4c965f93d218e3c	68784686e17f	2	complete	2026-12-29 11:38:47.608459+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	t	\N	\N	\N	\N
3	49624a640487419dbbf167a1ec13556b	68784686e17f	3	complete	2026-12-29 11:38:47.608459+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	t	\N	\N	\N	\N
4	0b45f4f3a3cb40b791cc78ea37171737	68784686e17f	4	complete	2026-12-29 11:38:49.261369+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	t	t	\N	\N	\N	\N
1	86d349a2c8924f8bb232cd1580ac0fab	68784686e17f	1	complete	2026-12-29 11:38:47.608459+00	\N	\N	a noisy host	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	f	\N	\N	\N	\N
6	4148b5c46e1e439caa5cdb110dc82782	534b6b52ce41	6	complete	2026-12-29 11:39:02.138652+00	2026-12-29 11:39:04.532874+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [1, 2, 8], "repeats": 3, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 2, 8], [2, 1, 8], [8, 2, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.6760534799996094	644e9ecf84b3c69d	done	855c9953875f46a584543514575662b3	\N	f	t	d6813beac2110834996346a6751a5f58504d22b5	2026-01-01 00:00:00+00	f	\N
5	faedd11f9be9404984933aec5c61883e	edfb65e5d654	5	complete	2026-12-29 11:38:55.50083+00	2026-12-29 11:38:56.754008+00	\N	\N	{"service": "simulated-tasks", "name": "tasks", "owner": "nobody", "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": "1e9 * size", "bytes": "1e11 * size", "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 2], [2, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.8935741790000975	e3b0c44298fc1c14	done	7c3f5948ced3481e99ed24b5c4a90387	\N	f	t	\N	\N	\N	\N
7	2f56bf22c353454cae69522125e5fff7	534b6b52ce41	7	complete	2026-12-29 11:39:02.900932+00	2026-12-29 11:39:04.584229+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [1, 2, 8], "repeats": 3, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 2, 8], [2, 1, 8], [8, 2, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.7023402979998536	a6081b5ec06761be	done	855c9953875f46a584543514575662b3	\N	f	t	9c6209e30edbe3d1dd6680a1632d29e53e4a45ff	2026-01-01 00:00:00+00	f	\N
9	2e45d0a3c7d749768a40a90d2adbbfba	534b6b52ce41	9	complete	2026-12-29 11:39:16.250168+00	2026-12-29 11:39:18.090389+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [1, 8], "repeats": 4, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[8, 1], [1, 8], [8, 1], [1, 8]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.6945332760001293	a6081b5ec06761be	done	f6e813f7930f47e3a8dd5f3f54f035d2	\N	t	t	9c6209e30edbe3d1dd6680a1632d29e53e4a45ff	2026-01-01 00:00:00+00	f	\N
10	1fb976fbf3c042a5b69cd60f5678fb6d	13b279bf3e30	10	failed	2026-12-29 11:39:23.019106+00	2026-12-29 11:39:23.243946+00	The command exited with 1.	\N	{"service": "simulated-failure", "name": "failing", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "false {workers}", "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 3 * * *", "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 2], [2, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.6609449820002737	e3b0c44298fc1c14	\N	5689c57d0ddd495b8f70a8486ca0e0fc	1	f	t	\N	\N	\N	\N
8	8093be8e9c3a468cb34456f637f58118	534b6b52ce41	8	complete	2026-12-29 11:39:15.491348+00	2026-12-29 11:39:18.17916+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [1, 8], "repeats": 4, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[8, 1], [1, 8], [8, 1], [1, 8]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.6409159330000875	0d703894ac28d26a	done	f6e813f7930f47e3a8dd5f3f54f035d2	\N	t	t	68252c8321f140d497c88c95798ffb2308b15b00	2026-01-01 00:00:00+00	f	\N
11	a4e8c47f0593431e819a1f7f574c27f3	edfb65e5d654	11	complete	2026-12-29 11:39:26.820009+00	2026-12-29 11:39:28.125419+00	\N	\N	{"service": "simulated-tasks", "name": "tasks", "owner": "nobody", "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": "1e9 * size", "bytes": "1e11 * size", "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.9486618880000606	e3b0c44298fc1c14	done	550469b93c1a4d309350af6913386704	2	f	t	\N	\N	\N	\N
12	583301ea4cdc4fafb364fd3fd07a041d	411d65fe3281	12	interrupted	2026-12-29 11:39:55.182428+00	\N	\N	\N	{"service": "simulated-stall", "name": "stalling", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh stall.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "throughput", "pattern": "(.+)", "unit": "rows/s"}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.6319281470000533	9cbba14bfc937631	\N	46999a5385be4080aef2a7d92c58de86	\N	f	t	\N	\N	\N	\N
13	c211d18e3e10402ab419a45a8f84d132	411d65fe3281	13	running	2026-12-29 11:39:58.287975+00	\N	\N	\N	{"service": "simulated-stall", "name": "stalling", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh stall.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "throughput", "pattern": "(.+)", "unit": "rows/s"}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	0.665913835000083	9cbba14bfc937631	\N	8bd81ce7e1bc4080931772751d7f8e74	\N	f	t	\N	\N	\N	\N
\.
COPY public.task (trial_id, number, key, group_number, worker, thread, submitted, start, stop, transfer_start, transfer_stop, transfer_seconds, spill_read_seconds, spill_write_seconds, cpu_seconds, lock_seconds, gc_seconds, output_bytes, failed, dependencies) FROM stdin;
89	0	process-95daad82-822e-413f-98e5-88746bb661da	0	0	0	0.006222724914550781	0.008516550064086914	0.028732776641845703	\N	\N	0	0	0	0.000215473	0	0	28	f	\\x
89	1	process-519a1fa8-a6a6-452f-b72c-381770bfc2e5	0	1	0	0.006222724914550781	0.009058475494384766	0.029290199279785156	\N	\N	0	0	0	0.00022148600000000001	0	0	28	f	\\x
89	2	process-27bd2bc3-ed86-4a13-af63-0e76ed12768a	0	0	0	0.006222724914550781	0.03037118911743164	0.05058479309082031	\N	\N	0	0	0	0.00021079600000000007	0	0	28	f	\\x
89	3	process-fd75a730-692b-4209-a5ae-d2f54c66e671	0	1	0	0.006222724914550781	0.030717134475708008	0.05088686943054199	\N	\N	0	0	0	0.000149141	0	0	28	f	\\x
89	4	merge-09543b41-ea4a-48d0-9639-edd9caae79c0	1	0	0	0.006222724914550781	0.05758047103881836	0.07781267166137695	0.0543515682220459	0.05679941177368164	0.002447843551635742	0	0	0.00021873900000000013	0	0	28	f	\\x03000000020000000000000001000000
90	0	process-ba25220c-0163-4aea-9c0a-2b26fe66abbf	0	1	0	0.005838871002197266	0.00785374641418457	0.02797389030456543	\N	\N	0	0	0	0.000131555	0	0	28	f	\\x
90	1	process-23b09e06-e6af-434c-913a-f8a29d4c3766	0	0	0	0.005838871002197266	0.007968902587890625	0.02816295623779297	\N	\N	0	0	0	0.00017092000000000019	0	0	28	f	\\x
90	2	process-9b7ca253-3f8c-4e39-b254-4a2a11803eb9	0	0	0	0.005838871002197266	0.02910447120666504	0.04926919937133789	\N	\N	0	0	0	0.00013111600000000013	0	0	28	f	\\x
90	3	process-905601e7-5d05-48c7-8a55-e90ff7921b1a	0	1	0	0.005838871002197266	0.028951644897460938	0.04918313026428223	\N	\N	0	0	0	0.00019254000000000016	0	0	28	f	\\x
90	4	merge-2808a919-9b3b-4a3b-a7d9-f81f13b0cd2c	1	0	0	0.005838871002197266	0.05430889129638672	0.07453441619873047	0.05236244201660156	0.05365610122680664	0.0012936592102050781	0	0	0.0002306019999999999	0	0	28	f	\\x03000000020000000000000001000000
91	0	process-0b6054a8-b9a0-480a-b94d-454b45a1ade9	0	0	0	0.005448818206787109	0.007087230682373047	0.027306079864501953	\N	\N	0	0	0	0.0002070469999999997	0	0	28	f	\\x
91	1	process-38eaa54f-767e-4588-a439-4e6cb1b964c6	0	0	0	0.005448818206787109	0.028818130493164062	0.0489804744720459	\N	\N	0	0	0	0.0001487070000000001	0	0	28	f	\\x
91	2	process-b1375a0e-d9d9-4841-9a0b-cb860a68c5a3	0	0	0	0.005448818206787109	0.05028963088989258	0.0704965591430664	\N	\N	0	0	0	0.00018969600000000048	0	0	28	f	\\x
91	3	process-a5a0a0b7-f752-4e44-a056-05c94cd383b8	0	0	0	0.005448818206787109	0.07188081741333008	0.09203648567199707	\N	\N	0	0	0	0.00014449999999999966	0	0	28	f	\\x
91	4	merge-034092f3-6657-4bd5-9818-3fbaa173f97b	1	0	0	0.005448818206787109	0.09515929222106934	0.1154165267944336	\N	\N	0	0	0	0.00023009099999999998	0	0	28	f	\\x03000000020000000100000000000000
92	0	process-0e46b8ad-0b2d-47fe-b286-4b54d7a54637	0	0	0	0.00606226921081543	0.0078089237213134766	0.02802753448486328	\N	\N	0	0	0	0.00020344099999999952	0	0	28	f	\\x
92	1	process-3a3105cc-ca31-4fbd-8429-0b25b8ecf99c	0	0	0	0.00606226921081543	0.029156208038330078	0.04939889907836914	\N	\N	0	0	0	0.00022909899999999997	0	0	28	f	\\x
92	2	process-73d94aef-fee1-4175-b801-5ddb029be203	0	0	0	0.00606226921081543	0.05074429512023926	0.0709075927734375	\N	\N	0	0	0	0.0001507119999999999	0	0	28	f	\\x
92	3	process-16509105-8cd0-4e02-ba84-89b522ed9307	0	0	0	0.00606226921081543	0.0722043514251709	0.09241271018981934	\N	\N	0	0	0	0.000191559	0	0	28	f	\\x
92	4	merge-113dab26-e66e-40b2-86ef-b4ac9b24725d	1	0	0	0.00606226921081543	0.09563374519348145	0.11583828926086426	\N	\N	0	0	0	0.00018189199999999947	0	0	28	f	\\x02000000030000000100000000000000
93	0	process-edefb877-05b2-4343-a6b1-38bb6d86b51d	0	0	0	0.004895448684692383	0.007062435150146484	0.02726149559020996	\N	\N	0	0	0	0.00016917600000000005	0	0	28	f	\\x
93	1	process-6ce02095-857b-4c1e-a757-9d2cffab03b0	0	1	0	0.004895448684692383	0.007716655731201172	0.027890682220458984	\N	\N	0	0	0	0.000508983	0	0.0003498759997455636	28	f	\\x
93	2	process-90854b3d-23a2-451a-8c75-d076b376b019	0	0	0	0.004895448684692383	0.028592586517333984	0.048795223236083984	\N	\N	0	0	0	0.00017645199999999969	0	0	28	f	\\x
93	3	process-921234b5-4e04-4dc2-899d-f1a68d075ea1	0	1	0	0.004895448684692383	0.02930593490600586	0.049492597579956055	\N	\N	0	0	0	0.0001576059999999998	0	0	28	f	\\x
93	4	merge-828128f7-d2fd-46f4-b729-33873703e194	1	0	0	0.004895448684692383	0.05446600914001465	0.0746619701385498	0.052155494689941406	0.05364394187927246	0.0014884471893310547	0	0	0.00016854600000000032	0	0	28	f	\\x03000000020000000000000001000000
\.
COPY public.task_group (trial_id, number, name, tasks, compute_seconds, longest_seconds, transfer_seconds, spill_seconds, output_bytes, source_file, source_line, source_kind) FROM stdin;
49	0	process	4	0.08070254325866699	0.020209312438964844	0	0	112	scalewatch_experiments/starter.py	10	sampled
49	1	merge	1	0.02058863639831543	0.02058863639831543	0.0021953582763671875	0	28	scalewatch_experiments/starter.py	14	function
50	0	process	4	0.08083605766296387	0.020242929458618164	0	0	112	scalewatch_experiments/starter.py	9	function
50	1	merge	1	0.020237445831298828	0.020237445831298828	0	0	28	scalewatch_experiments/starter.py	14	function
51	0	process	4	0.08076119422912598	0.020235300064086914	0	0	112	scalewatch_experiments/starter.py	9	function
51	1	merge	1	0.020195722579956055	0.020195722579956055	0.0013058185577392578	0	28	scalewatch_experiments/starter.py	14	function
52	0	process	4	0.08076357841491699	0.020215511322021484	0	0	112	scalewatch_experiments/starter.py	10	sampled
52	1	merge	1	0.020161867141723633	0.020161867141723633	0.0015249252319335938	0	28	scalewatch_experiments/starter.py	14	function
53	0	process	4	0.08078932762145996	0.02022075653076172	0	0	112	scalewatch_experiments/starter.py	9	function
53	1	merge	1	0.020168304443359375	0.020168304443359375	0	0	28	scalewatch_experiments/starter.py	14	function
89	0	process	4	0.08083128929138184	0.02023172378540039	0	0	112	scalewatch_experiments/starter.py	9	function
89	1	merge	1	0.020232200622558594	0.020232200622558594	0.002447843551635742	0	28	scalewatch_experiments/starter.py	14	function
90	0	process	4	0.08071041107177734	0.02023148536682129	0	0	112	scalewatch_experiments/starter.py	10	sampled
90	1	merge	1	0.02022552490234375	0.02022552490234375	0.0012936592102050781	0	28	scalewatch_experiments/starter.py	14	function
91	0	process	4	0.08074378967285156	0.020218849182128906	0	0	112	scalewatch_experiments/starter.py	9	function
91	1	merge	1	0.020257234573364258	0.020257234573364258	0	0	28	scalewatch_experiments/starter.py	14	function
92	0	process	4	0.08083295822143555	0.020242691040039062	0	0	112	scalewatch_experiments/starter.py	9	function
92	1	merge	1	0.020204544067382812	0.020204544067382812	0	0	28	scalewatch_experiments/starter.py	14	function
93	0	process	4	0.08076238632202148	0.02020263671875	0	0	112	scalewatch_experiments/starter.py	9	function
93	1	merge	1	0.020195960998535156	0.020195960998535156	0.0014884471893310547	0	28	scalewatch_experiments/starter.py	14	function
\.
COPY public.trace_summary (series_id, version, record) FROM stdin;
edfb65e5d654	1.0	{"form":3,"graph_alpha":0.20010296447961604,"by_workers":[{"workers":1,"wall":0.11931532799962952,"breakdown":{"submit":0.00502777099609375,"compute":0.10095763206481934,"transfer":0.0,"spill":0.0,"idle_blocked":0.0,"idle_runnable":0.008585929870605469,"gather":0.004743995068110962},"trial":53,"work":0.10095763206481934,"span":0.040389060974121094,"parallelism":2.499628107954948,"critical_path":[{"group":"process","seconds":0.02022075653076172},{"group":"merge","seconds":0.020168304443359375}],"scaled_speedup":null,"tasks":5,"workers_used":1,"scheduler_cpu":0.01033600899999998,"scheduler_seconds_per_task":0.002067201799999996,"scheduler_saturates_at":9.76756425665066},{"workers":2,"wall":0.07791086499992161,"breakdown":{"submit":0.004788637161254883,"compute":0.050478458404541016,"transfer":0.0006529092788696289,"spill":0.0,"idle_blocked":0.01260685920715332,"idle_runnable":0.004465699195861816,"gather":0.00491830175224095},"trial":51,"work":0.10095691680908203,"span":0.04043102264404297,"parallelism":2.4970161575657506,"critical_path":[{"group":"process","seconds":0.020235300064086914},{"group":"merge","seconds":0.020195722579956055}],"scaled_speedup":null,"tasks":5,"workers_used":2,"scheduler_cpu":0.008617602000000057,"scheduler_seconds_per_task":0.0017235204000000115,"scheduler_saturates_at":11.71519835901929}],"findings":[{"pattern":"fan-in","group":"merge","seconds":0.010097861289978027,"move":"partition","evidence":"It takes in 4 results and runs alone for 20.2 ms. It runs the function at scalewatch_experiments/starter.py:14.","source":{"file":"scalewatch_experiments/starter.py","line":14,"kind":"function"}}],"warnings":[],"accounts":[{"trial":51,"groups":{"process":{"seconds":0.04044985771179199,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":false},"merge":{"seconds":0.020848631858825684,"transfer_seconds":0.0006529092788696289,"spill_seconds":0.0,"runs_alone":true}},"overheads":{"submit":0.004788637161254883,"idle_runnable":0.0069054365158081055,"gather":0.00491830175224095}},{"trial":53,"groups":{"process":{"seconds":0.08078932762145996,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":false},"merge":{"seconds":0.020168304443359375,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":true}},"overheads":{"submit":0.00502777099609375,"idle_runnable":0.008585929870605469,"gather":0.004743995068110962}}]}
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
16	2	timed	ok	0	0	1	8	16.76540354984694	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
17	2	timed	ok	0	0	1	1	100.45370406767017	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
18	2	timed	ok	0	0	1	2	52.61730418056063	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
19	2	timed	ok	0	0	1	4	28.672916494312677	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
20	2	timed	ok	0	0	1	8	16.924103142308066	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
21	2	timed	ok	0	0	1	1	100.18245244038002	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
22	2	timed	ok	0	0	1	2	52.577266582978154	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
23	2	timed	ok	0	0	1	4	28.75408598751458	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
24	2	timed	ok	0	0	1	8	16.921192013916468	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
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
39	4	timed	ok	0	0	1	4	47.59940233990617	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
40	4	timed	ok	0	0	1	8	38.640150635412404	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
41	4	timed	ok	0	0	1	1	99.77393127506457	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
42	4	timed	ok	0	0	1	2	64.92996867516491	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
43	4	timed	ok	0	0	1	4	47.02266786272657	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
44	4	timed	ok	0	0	1	8	38.705089147566476	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
45	4	timed	ok	0	0	1	1	99.56832785604433	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
46	4	timed	ok	0	0	1	2	66.08899662900531	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
47	4	timed	ok	0	0	1	4	47.55365460116982	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
48	4	timed	ok	0	0	1	8	38.6817379795065	\N	\N	\N	\N	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
88	10	warm-up	failed	0	1	1	2	\N	464c655da08d475e	2026-12-29 11:39:23.09826+00	0.001921060000313446	The command exited with 1.	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.0938811880000685	0.0938811880000685
49	5	warm-up	ok	0	1	1	2	0.08226363299991135	f734ff2b264745e4	2026-12-29 11:38:55.598506+00	0.08226363299991135	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	65900544	0.27777777778086554	0.020286846900585184	0.009512096000000025	0.005398596000000033	0.002206087112426758	0.003370523452758789	0.007611513137817383	0.006227656589999242	1	0.0033502578735351562	0.0033502578735351562	\N	\N	0.2167063940000844	0.4334127880001688
50	5	timed	ok	1	1	1	1	0.12236589600024672	ca2931540b0940fe	2026-12-29 11:38:55.851427+00	0.12236589600024672	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	1	5	0	65921024	0.15384615384763378	0.013441553682464115	0.011857695000000001	0.005983670999999968	0.0020444393157958984	0.003813505172729492	0.0078084468841552734	0.005938474430422502	1	0.0032978057861328125	0.0032978057861328125	\N	\N	0.185792703000061	0.185792703000061
51	5	timed	ok	1	2	1	2	0.07791086499992161	ff31deee291e4874	2026-12-29 11:38:56.091076+00	0.07791086499992161	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	65925120	0.18750000000319744	0.01940553666720742	0.008617602000000057	0.004890935000000041	0.0018301010131835938	0.002958536148071289	0.006506681442260742	0.00491830175224095	1	0.0028493404388427734	0.0028493404388427734	\N	\N	0.13464128299983713	0.26928256599967426
52	5	timed	ok	2	1	1	2	0.07851415499999348	d8550cbedee84907	2026-12-29 11:38:56.288286+00	0.07851415499999348	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	65925120	0.2941176470559912	0.015991827483770933	0.010842058000000043	0.004760170999999924	0.0018377304077148438	0.0030336380004882812	0.006331682205200195	0.00485235080077473	1	0.0028314590454101562	0.0028314590454101562	\N	\N	0.13414983099983147	0.26829966199966293
53	5	timed	ok	2	2	1	1	0.11931532799962952	7f5af04380114eb3	2026-12-29 11:38:56.497732+00	0.11931532799962952	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	1	5	0	65929216	0.11999999999898137	0.016934665689650005	0.01033600899999998	0.005112650000000052	0.001898050308227539	0.003129720687866211	0.006497859954833984	0.004743995068110962	1	0.0029370784759521484	0.0029370784759521484	\N	\N	0.17758368800014068	0.17758368800014068
54	7	timed	ok	1	1	1	1	12	a24b1d8b023e40b2	2026-12-29 11:39:03.013275+00	0.0025354520003020298	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.75	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.06555152000009912	0.06555152000009912
55	6	timed	ok	1	1	1	1	10	abf832905b5748a2	2026-12-29 11:39:03.131941+00	0.002262120000068535	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.39999999999636204	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.06220844400013448	0.06220844400013448
56	7	timed	ok	1	2	1	2	7.2	23d1ded462ad469b	2026-12-29 11:39:03.231185+00	0.0025505209996481426	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.39999999999636204	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.036284616999637365	0.036284616999637365
57	6	timed	ok	1	2	1	2	5.25	4140aaca93244a30	2026-12-29 11:39:03.32271+00	0.002381693000188534	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5000000000227374	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.036757562999810034	0.036757562999810034
58	6	timed	ok	1	3	1	8	1.6875	063e3f0334aa4ff7	2026-12-29 11:39:03.413997+00	0.0026351989999966463	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6666666666818248	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.036995468999975856	0.036995468999975856
59	7	timed	ok	1	3	1	8	3.6	c5003309cd7e4412	2026-12-29 11:39:03.491659+00	0.0023431220001839392	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.33333333332828063	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.038550292999843805	0.038550292999843805
60	6	timed	ok	2	1	1	2	5.25	08bb5bfec9d74ce2	2026-12-29 11:39:03.568449+00	0.0023728679998384905	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.3333333333131223	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.03586152399975617	0.03586152399975617
61	7	timed	ok	2	1	1	2	7.2	1adbb4d889144987	2026-12-29 11:39:03.643204+00	0.002324466999652941	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.7500000000113687	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.03646338199996535	0.03646338199996535
62	7	timed	ok	2	2	1	1	12	570a182573e74d48	2026-12-29 11:39:03.71991+00	0.0022746130002815335	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.3333333333484916	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.035601666000275145	0.035601666000275145
63	6	timed	ok	2	2	1	1	10	61a2254607874875	2026-12-29 11:39:03.796668+00	0.0022517010002047755	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.03613496699972529	0.03613496699972529
64	7	timed	ok	2	3	1	8	3.6	b43a4943b3b54ee6	2026-12-29 11:39:03.870769+00	0.002495366999937687	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.3333333333484916	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.036702479000268795	0.036702479000268795
65	6	timed	ok	2	3	1	8	1.6875	c3393c5e5f38478d	2026-12-29 11:39:03.947513+00	0.0024033550002968695	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.49999999999242084	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.03702900200005388	0.03702900200005388
66	6	timed	ok	3	1	1	8	1.6875	9b26411f1a65480e	2026-12-29 11:39:04.022473+00	0.002351697999984026	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.599999999994543	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04068064599960053	0.04068064599960053
67	7	timed	ok	3	1	1	8	3.6	c6f429fc1d6d49b9	2026-12-29 11:39:04.10299+00	0.0025024399997164437	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.600000000003638	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.03838148700015154	0.03838148700015154
68	6	timed	ok	3	2	1	2	5.25	89340a4606094a2c	2026-12-29 11:39:04.183237+00	0.002520835000268562	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6000000000109139	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.03844789100003254	0.03844789100003254
69	7	timed	ok	3	2	1	2	7.2	f4c6df51400f4166	2026-12-29 11:39:04.265544+00	0.002372165999986464	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.25000000000568434	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.03877382200016655	0.03877382200016655
70	7	timed	ok	3	3	1	1	12	be1a4a088c38464d	2026-12-29 11:39:04.347921+00	0.002487351999661769	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.3333333333131223	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04244509299996935	0.04244509299996935
71	6	timed	ok	3	3	1	1	10	6ce2b284d21a40a9	2026-12-29 11:39:04.431886+00	0.0025043639998330036	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.4999999999886313	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.03879170599975623	0.03879170599975623
72	8	timed	ok	1	1	1	8	2.025	daf892121f7944ff	2026-12-29 11:39:16.357997+00	0.002608760000384791	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5999999999854481	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.0651090110000041	0.0651090110000041
73	9	timed	ok	1	1	1	8	3.6	f86145e5d5b944a3	2026-12-29 11:39:16.467386+00	0.002673671000138711	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.400000000007276	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.07288060700011556	0.07288060700011556
74	9	timed	ok	1	2	1	1	12	07fcabca9b4341bd	2026-12-29 11:39:16.582228+00	0.002440734000174416	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.600000000001819	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.03897712300022249	0.03897712300022249
75	8	timed	ok	1	2	1	1	12	960633cce8a04144	2026-12-29 11:39:16.697586+00	0.002593971000351303	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.7500000000056843	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.039506816000084655	0.039506816000084655
76	9	timed	ok	2	1	1	1	12	7a0deb915597463e	2026-12-29 11:39:16.797765+00	0.002539510000133305	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.3999999999872671	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04049371600012819	0.04049371600012819
77	8	timed	ok	2	1	1	1	12	cd2e191f4cb34a5c	2026-12-29 11:39:16.913816+00	0.002406250000149157	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5000000000113687	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.03876883300017653	0.03876883300017653
78	9	timed	ok	2	2	1	8	3.6	1ccba307e51041b0	2026-12-29 11:39:17.009291+00	0.002545029999964754	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.24999999998863132	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.037795920000007754	0.037795920000007754
79	8	timed	ok	2	2	1	8	2.025	ac9bbdda33f44927	2026-12-29 11:39:17.122521+00	0.0023402059996442404	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.3333333333131223	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.03790066600004138	0.03790066600004138
80	8	timed	ok	3	1	1	8	2.025	273815fac3944108	2026-12-29 11:39:17.217523+00	0.002579705000243848	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.49999999997726263	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.038309602000026644	0.038309602000026644
81	9	timed	ok	3	1	1	8	3.6	6788f87be42842bf	2026-12-29 11:39:17.314441+00	0.0024939449999692442	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.7999999999927241	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.038747773000068264	0.038747773000068264
82	8	timed	ok	3	2	1	1	12	4c4ee9c006bc4203	2026-12-29 11:39:17.433238+00	0.0026576919999570237	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.75	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.0406988800000363	0.0406988800000363
83	9	timed	ok	3	2	1	1	12	877f437143894480	2026-12-29 11:39:17.532031+00	0.0025461519999225857	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5000000000227374	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.03896339799985071	0.03896339799985071
84	8	timed	ok	4	1	1	1	12	34c593b63ac74d6c	2026-12-29 11:39:17.649119+00	0.002583141999821237	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.03846295899984398	0.03846295899984398
85	9	timed	ok	4	1	1	1	12	33c5109fb1974140	2026-12-29 11:39:17.745642+00	0.002651188999607257	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5000000000113687	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.03823527300028218	0.03823527300028218
86	8	timed	ok	4	2	1	8	2.025	a8bcaeb429494100	2026-12-29 11:39:17.860921+00	0.00247411700001976	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6000000000090949	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.0416442119999374	0.0416442119999374
87	9	timed	ok	4	2	1	8	3.6	adee4f26dd5049c0	2026-12-29 11:39:17.960486+00	0.0024675750000824337	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.24999999999431566	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.0379001450000942	0.0379001450000942
89	11	warm-up	ok	0	1	1	2	0.0860012079997432	5d11607be8b94415	2026-12-29 11:39:26.925518+00	0.0860012079997432	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	65642496	0.3684210526338464	0.07316741920565306	0.010711779999999949	0.00580043100000005	0.0022830963134765625	0.003939628601074219	0.008516550064086914	0.008188536338366248	1	0.0035920143127441406	0.0035920143127441406	\N	\N	0.24297629100010454	0.4859525820002091
90	11	timed	ok	1	1	1	2	0.08097126099983143	4a9febe7fa8a4b6a	2026-12-29 11:39:27.204227+00	0.08097126099983143	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	65658880	0.22222222222025723	0.027792898392407284	0.00975320600000007	0.005824163999999965	0.0020322799682617188	0.003806591033935547	0.00785374641418457	0.0064368448011009605	1	0.003249645233154297	0.003249645233154297	\N	\N	0.14336468300007255	0.2867293660001451
91	11	timed	ok	1	2	1	1	0.12083993599981113	f8f23c1585814930	2026-12-29 11:39:27.394591+00	0.12083993599981113	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	1	5	0	65662976	0.1851851851828148	0.010082173340312889	0.012208902000000021	0.005525785000000005	0.00193023681640625	0.0035185813903808594	0.007087230682373047	0.0054234092053775385	1	0.003120899200439453	0.003120899200439453	\N	\N	0.18582691800020257	0.18582691800020257
92	11	timed	ok	2	1	1	1	0.12099376400010442	acde3398cc2a4885	2026-12-29 11:39:27.641082+00	0.12099376400010442	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	1	5	0	65662976	0.25925925925863547	0.023064072228428104	0.010543584999999966	0.005583431999999999	0.0019910335540771484	0.004071235656738281	0.0078089237213134766	0.005155474739240162	1	0.003237009048461914	0.003237009048461914	\N	\N	0.18284030100039672	0.18284030100039672
93	11	timed	ok	2	2	1	2	0.07980835200032743	cca52f6efcd34935	2026-12-29 11:39:27.892091+00	0.07980835200032743	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	65667072	0.23529411764674413	0.016780504861644452	0.009306470999999927	0.005022761999999958	0.0018687248229980469	0.003026723861694336	0.007062435150146484	0.005146381861777627	1	0.0029001235961914062	0.0029001235961914062	\N	\N	0.1388065189998997	0.2776130379997994
94	12	warm-up	ok	0	1	1	2	200	a6cbaf0adb7a4db6	2026-12-29 11:39:55.252137+00	0.0028060689996891597	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.500000000007579	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.0942414130004181	0.0942414130004181
95	12	timed	ok	1	1	1	2	200	6a97bf8e78eb41aa	2026-12-29 11:39:55.376209+00	0.002553455999986909	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.4000000000181899	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.034366191000117396	0.034366191000117396
96	12	timed	ok	1	2	1	1	100	1944c99b9f964be0	2026-12-29 11:39:55.453896+00	0.0026429939998706686	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.3333333333131223	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.03552212799968402	0.03552212799968402
97	13	warm-up	ok	0	1	1	2	200	bb9fb632d2b24ca8	2026-12-29 11:39:58.359978+00	0.002517067000098905	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6666666666565612	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.09071181799981787	0.09071181799981787
98	13	timed	ok	1	1	1	2	200	bc4940601d4844a7	2026-12-29 11:39:58.481289+00	0.0026770280001073843	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.3999999999872671	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.038016963000245596	0.038016963000245596
99	13	timed	ok	1	2	1	1	100	8555c67101754983	2026-12-29 11:39:58.559276+00	0.002667780000138009	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.041568058999928326	0.041568058999928326
\.
COPY public.version (id, service_id, label, released_at, candidate, appearance, "position", commit_hash, grew_from) FROM stdin;
1	1	1.0	2026-01-01 00:00:00+00	f	1	1	\N	\N
2	1	1.1	2026-02-01 00:00:00+00	f	2	2	\N	\N
3	1	1.2	2026-03-01 00:00:00+00	f	3	3	\N	\N
4	1	pr-7	\N	t	4	\N	\N	\N
5	2	1.0	\N	f	1	1	\N	\N
6	3	v1	2026-01-01 00:00:00+00	f	1	1	d6813beac2110834996346a6751a5f58504d22b5	\N
7	3	v2	2026-01-01 00:00:00+00	f	2	2	9c6209e30edbe3d1dd6680a1632d29e53e4a45ff	v1
8	3	68252c8321	\N	t	3	\N	68252c8321f140d497c88c95798ffb2308b15b00	v1
9	3	9c6209e30e	\N	t	4	\N	9c6209e30edbe3d1dd6680a1632d29e53e4a45ff	v2
10	4	1.1	\N	f	1	1	\N	\N
11	2	1.1	\N	f	2	2	\N	\N
12	5	1.0	\N	f	1	1	\N	\N
13	5	1.1	\N	f	2	2	\N	\N
\.
SELECT pg_catalog.setval('public.bisect_visit_id_seq', 6, true);
SELECT pg_catalog.setval('public.mark_id_seq', 2, true);
SELECT pg_catalog.setval('public.offload_id_seq', 1, true);
SELECT pg_catalog.setval('public.roofline_id_seq', 1, true);
SELECT pg_catalog.setval('public.schedule_alert_id_seq', 2, true);
SELECT pg_catalog.setval('public.schedule_slot_id_seq', 2, true);
SELECT pg_catalog.setval('public.service_id_seq', 5, true);
SELECT pg_catalog.setval('public.sweep_id_seq', 13, true);
SELECT pg_catalog.setval('public.trial_id_seq', 99, true);
SELECT pg_catalog.setval('public.version_id_seq', 13, true);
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
