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
    dated boolean DEFAULT true NOT NULL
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
1	13fdab67ad294ce6be889a7d6bae5a30	d6cca93653ea8fd3dce17a61cf17164f	simulated-commits	job	2026-12-29 12:44:04.818919+00	5b1746461c4c94c2ac9c39f2637a8713c3494c65	simulated	[[10.0, 1.6875], [10.0, 1.6875], [10.0, 1.6875]]	6	f	\N	\N
2	867a443bac254a2bac40657caeaf5c7f	d6cca93653ea8fd3dce17a61cf17164f	simulated-commits	job	2026-12-29 12:44:07.480653+00	7f59dbe4df3a847a87b9c62c35138655195f7e8a	simulated	[[12.0, 3.6], [12.0, 3.6], [12.0, 3.6]]	6	f	\N	\N
3	ffa86c23406141659f915ae46dc5dd3e	d6cca93653ea8fd3dce17a61cf17164f	simulated-commits	job	2026-12-29 12:44:09.712608+00	1a26b5218cea3b0223f8e933d597833503b8f8d0	simulated	[]	1	f	The command exited with 1.	\N
4	7710204b4e344873a29ed8f3ee02f736	d6cca93653ea8fd3dce17a61cf17164f	simulated-commits	job	2026-12-29 12:44:12.22056+00	66d674d1703570880acc795684f831a903faf81a	simulated	[[12.0, 2.025], [12.0, 2.025]]	4	f	\N	\N
5	537a1bd4cdf94897b6883f758be42570	d6cca93653ea8fd3dce17a61cf17164f	simulated-commits	job	2026-12-29 12:44:19.223652+00	66d674d1703570880acc795684f831a903faf81a	simulated	[[12.0, 2.025], [12.0, 2.025], [12.0, 2.025], [12.0, 2.025]]	8	f	\N	\N
6	7000a2c8e0074789b0180ca5ec641880	d6cca93653ea8fd3dce17a61cf17164f	simulated-commits	job	2026-12-29 12:44:19.241601+00	7f59dbe4df3a847a87b9c62c35138655195f7e8a	simulated	[[12.0, 3.6], [12.0, 3.6], [12.0, 3.6], [12.0, 3.6]]	8	f	\N	t
\.
COPY public.drift (service_id, method, briefs, record) FROM stdin;
1	2.3 forms 3 3	[{"experiment":"imported","series":"68784686e17f","environment":"imported","current":true,"status":"stable","measured_at":"2026-12-29T12:43:36.494952Z","metric":"time","unit":"s","alpha":{"value":0.1477956736231667,"low":0.1376968205150194,"high":0.15183658039471154},"trend":[0.048868136683138656,0.1477956736231667],"ceiling":{"value":6.74942626030842,"low":6.596455770529556,"high":6.907908122203318},"currency":null,"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.048868136683138656,"after":0.1477956736231667,"change":{"value":0.09892753694002804,"low":0.08869225140590856,"high":0.10439356872939454},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","branch":false,"effect":{"workers":8,"time_change":{"value":0.5139360488320772,"low":0.4914649111219555,"high":0.5367457476616874},"ceiling_before":20.29685620042244,"ceiling_after":6.74942626030842,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":16.871329401030646,"value_after":25.54211377194079,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-03-01T00:00:00Z","first_seen":"2026-03-01T00:00:00Z","is_controlled":false,"sweeps_before":[2],"sweeps_after":[3],"cause":null}],"breaks":[],"warnings":[],"basis":{"newest":"1.2","dated":"2026-03-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true,"is_muted":false,"measured_between":["2026-02-01T00:00:00Z","2026-03-01T00:00:00Z"]}}]	[{"service":"simulated é","experiment":"imported","series":{"service":"simulated é","experiment":"imported","environment":"imported","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-29T12:43:36.494952Z","metric":"time","unit":"s","currency":null,"status":"stable","muted":null,"current":true,"versions":[{"version":"1.1","commit":null,"released_at":"2026-02-01T00:00:00Z","measured_at":"2026-12-29T12:43:36.494952Z","sweeps":[2],"current_sweeps":[2],"predecessor":null,"branch":false,"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.048868136683138656,"low":0.04518729765024843,"high":0.05053374043704276},"beta":{"value":0.000059861503862511544,"low":0.0,"high":0.000576286093600889},"speed":{"value":100.28711466587451,"low":100.06740614974444,"high":100.50730557516252},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":20.29685620042244,"low":19.81638156401384,"high":20.798535846067846},"peak":null},{"version":"1.2","commit":null,"released_at":"2026-03-01T00:00:00Z","measured_at":"2026-12-29T12:43:36.494952Z","sweeps":[3],"current_sweeps":[3],"predecessor":"1.1","branch":false,"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.1477956736231667,"low":0.1376968205150194,"high":0.15183658039471154},"beta":{"value":0.0000515845277262961,"low":0.0,"high":0.0013860291741595882},"speed":{"value":100.32765281636169,"low":99.68278113983446,"high":100.97669632150797},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":6.74942626030842,"low":6.596455770529556,"high":6.907908122203318},"peak":null}],"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.048868136683138656,"after":0.1477956736231667,"change":{"value":0.09892753694002804,"low":0.08869225140590856,"high":0.10439356872939454},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","branch":false,"effect":{"workers":8,"time_change":{"value":0.5139360488320772,"low":0.4914649111219555,"high":0.5367457476616874},"ceiling_before":20.29685620042244,"ceiling_after":6.74942626030842,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":16.871329401030646,"value_after":25.54211377194079,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-03-01T00:00:00Z","first_seen":"2026-03-01T00:00:00Z","is_controlled":false,"sweeps_before":[2],"sweeps_after":[3],"cause":null}],"checks":[],"breaks":[],"marks":[{"action":"mute","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"pr-7","sweep":null,"reason":"flaky","marked_at":"2026-12-29T12:43:40.070125Z"},{"action":"unmute","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"pr-7","sweep":null,"reason":"mended","marked_at":"2026-12-29T12:43:41.761195Z"},{"action":"exclude","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.0","sweep":1,"reason":"a noisy host","marked_at":"2026-12-29T12:43:43.359649Z"},{"action":"accept","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.2","sweep":null,"reason":"planned","marked_at":"2026-12-29T12:43:45.224022Z"}],"warnings":[],"basis":{"newest":"1.2","dated":"2026-03-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true,"is_muted":false,"measured_between":["2026-02-01T00:00:00Z","2026-03-01T00:00:00Z"]},"experiment_file":null}]
3	2.3 forms 3 3	[{"experiment":"job","series":"534b6b52ce41","environment":"simulated","current":true,"status":"worse","measured_at":"2026-12-29T12:43:58.129716Z","metric":"time","unit":"s","alpha":{"value":0.20000000000000018,"low":0.19999999649521863,"high":0.2000000007544894},"trend":[0.04999999999999998,0.20000000000000018],"ceiling":{"value":4.999999999999996,"low":4.999999982536331,"high":5.00000001746366},"currency":null,"changes":[{"version":"v2","since":"v1","sweep":7,"parameter":"speed","kind":"step","before":10.000000000000002,"after":11.999999999999995,"change":{"value":1.999999999999993,"low":1.9999999749606239,"high":2.000000025039361},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":null,"branch":false,"effect":{"workers":8,"time_change":{"value":1.1333333333333333,"low":1.133333333333332,"high":1.1333333333333346},"ceiling_before":20.000000000000007,"ceiling_after":4.999999999999996,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":1.6875000000000002,"value_after":3.6000000000000005,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-01-01T00:00:00Z","first_seen":"2026-12-29T12:43:58.129716Z","is_controlled":true,"sweeps_before":[6],"sweeps_after":[7],"cause":null},{"version":"v2","since":"v1","sweep":7,"parameter":"alpha","kind":"step","before":0.04999999999999998,"after":0.20000000000000018,"change":{"value":0.1500000000000002,"low":0.14999999647124165,"high":0.1500000031938389},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":null,"branch":false,"effect":{"workers":8,"time_change":{"value":1.1333333333333333,"low":1.133333333333332,"high":1.1333333333333346},"ceiling_before":20.000000000000007,"ceiling_after":4.999999999999996,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":1.6875000000000002,"value_after":3.6000000000000005,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-01-01T00:00:00Z","first_seen":"2026-12-29T12:43:58.129716Z","is_controlled":true,"sweeps_before":[6],"sweeps_after":[7],"cause":null}],"breaks":[],"warnings":[{"code":"host-saturated","message":"Version v2: The host's CPUs were saturated at N = 1, 2, 8, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."}],"basis":{"newest":"v2","dated":"2026-01-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true,"is_muted":false,"measured_between":["2026-12-29T12:43:56.841682Z","2026-12-29T12:43:58.129716Z"]}}]	[{"service":"simulated-commits","experiment":"job","series":{"service":"simulated-commits","experiment":"job","environment":"simulated","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-29T12:43:58.129716Z","metric":"time","unit":"s","currency":null,"status":"worse","muted":null,"current":true,"versions":[{"version":"v1","commit":"5b1746461c4c94c2ac9c39f2637a8713c3494c65","released_at":"2026-01-01T00:00:00Z","measured_at":"2026-12-29T12:43:56.841682Z","sweeps":[6],"current_sweeps":[6],"predecessor":null,"branch":false,"workers":[1,2,8],"law":"usl","alpha":{"value":0.04999999999999998,"low":0.04999999689655804,"high":0.05000000041066187},"beta":{"value":0.0,"low":0.0,"high":3.657690317638652e-10},"speed":{"value":10.000000000000002,"low":9.99999998397019,"high":10.000000016029816},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":20.000000000000007,"low":19.999999847914886,"high":20.000000152085132},"peak":null},{"version":"v2","commit":"7f59dbe4df3a847a87b9c62c35138655195f7e8a","released_at":"2026-01-01T00:00:00Z","measured_at":"2026-12-29T12:43:58.129716Z","sweeps":[7],"current_sweeps":[7],"predecessor":"v1","branch":false,"workers":[1,2,8],"law":"usl","alpha":{"value":0.20000000000000018,"low":0.19999999649521863,"high":0.2000000007544894},"beta":{"value":0.0,"low":0.0,"high":4.0448993628064763e-10},"speed":{"value":11.999999999999995,"low":11.999999980764219,"high":12.00000001923577},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":4.999999999999996,"low":4.999999982536331,"high":5.00000001746366},"peak":null}],"changes":[{"version":"v2","since":"v1","sweep":7,"parameter":"speed","kind":"step","before":10.000000000000002,"after":11.999999999999995,"change":{"value":1.999999999999993,"low":1.9999999749606239,"high":2.000000025039361},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":null,"branch":false,"effect":{"workers":8,"time_change":{"value":1.1333333333333333,"low":1.133333333333332,"high":1.1333333333333346},"ceiling_before":20.000000000000007,"ceiling_after":4.999999999999996,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":1.6875000000000002,"value_after":3.6000000000000005,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-01-01T00:00:00Z","first_seen":"2026-12-29T12:43:58.129716Z","is_controlled":true,"sweeps_before":[6],"sweeps_after":[7],"cause":null},{"version":"v2","since":"v1","sweep":7,"parameter":"alpha","kind":"step","before":0.04999999999999998,"after":0.20000000000000018,"change":{"value":0.1500000000000002,"low":0.14999999647124165,"high":0.1500000031938389},"worse":true,"by_code":true,"machine":null,"provisional":true,"harmless":false,"undone":false,"accepted":null,"branch":false,"effect":{"workers":8,"time_change":{"value":1.1333333333333333,"low":1.133333333333332,"high":1.1333333333333346},"ceiling_before":20.000000000000007,"ceiling_after":4.999999999999996,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":1.6875000000000002,"value_after":3.6000000000000005,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-01-01T00:00:00Z","first_seen":"2026-12-29T12:43:58.129716Z","is_controlled":true,"sweeps_before":[6],"sweeps_after":[7],"cause":null}],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"host-saturated","message":"Version v2: The host's CPUs were saturated at N = 1, 2, 8, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."}],"basis":{"newest":"v2","dated":"2026-01-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true,"is_muted":false,"measured_between":["2026-12-29T12:43:56.841682Z","2026-12-29T12:43:58.129716Z"]},"experiment_file":"job.toml"}]
4	2.3 forms 3 3	[{"experiment":"failing","series":"13b279bf3e30","environment":"simulated","current":true,"status":"unknown","measured_at":null,"metric":"time","unit":"s","alpha":{"value":null,"low":null,"high":null},"trend":[],"ceiling":null,"currency":null,"changes":[],"breaks":[],"warnings":[{"code":"trials-failed","message":"Version 1.1 has no successful trial.","remedy":"Mend the failure, and measure it again."}],"basis":{"newest":null,"dated":"2026-12-29T12:44:24.547295Z","failed_check":null,"is_in_doubt":true,"is_comparable":false,"is_muted":false,"measured_between":["2026-12-29T12:44:24.547295Z","2026-12-29T12:44:24.547295Z"]}}]	[{"service":"simulated-failure","experiment":"failing","series":{"service":"simulated-failure","experiment":"failing","environment":"simulated","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s"},"measured_at":null,"metric":"time","unit":"s","currency":null,"status":"unknown","muted":null,"current":true,"versions":[],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"trials-failed","message":"Version 1.1 has no successful trial.","remedy":"Mend the failure, and measure it again."}],"basis":{"newest":null,"dated":"2026-12-29T12:44:24.547295Z","failed_check":null,"is_in_doubt":true,"is_comparable":false,"is_muted":false,"measured_between":["2026-12-29T12:44:24.547295Z","2026-12-29T12:44:24.547295Z"]},"experiment_file":null}]
2	2.3 forms 3 3	[{"experiment":"tasks","series":"edfb65e5d654","environment":"simulated","current":true,"status":"unknown","measured_at":"2026-12-29T12:44:29.438619Z","metric":"time","unit":"s","alpha":{"value":0.4200396911824239,"low":0.3223948732802319,"high":0.5249143136312768},"trend":[0.4693523557288523,0.4200396911824239],"ceiling":{"value":2.3807273955110553,"low":1.905072835758951,"high":3.1017862964923157},"currency":null,"changes":[],"breaks":[],"warnings":[{"code":"noisy","message":"The trials of 1.1 scatter too much for a change to show.","remedy":"Use more repeats, or a quieter machine."}],"basis":{"newest":"1.1","dated":"2026-12-29T12:44:29.438619Z","failed_check":null,"is_in_doubt":false,"is_comparable":false,"is_muted":false,"measured_between":["2026-12-29T12:43:49.225938Z","2026-12-29T12:44:29.438619Z"]}}]	[{"service":"simulated-tasks","experiment":"tasks","series":{"service":"simulated-tasks","experiment":"tasks","environment":"simulated","mode":"strong","size":4.0,"params":{"seconds_per_item":0.02},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-29T12:44:29.438619Z","metric":"time","unit":"s","currency":null,"status":"unknown","muted":null,"current":true,"versions":[{"version":"1.0","commit":null,"released_at":null,"measured_at":"2026-12-29T12:43:49.225938Z","sweeps":[5],"current_sweeps":[5],"predecessor":null,"branch":false,"workers":[1,2],"law":"amdahl","alpha":{"value":0.4693523557288523,"low":0.0,"high":1.0},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.12170706518737825,"low":0.0871279122089211,"high":0.17000992381185587},"scheduler_seconds_per_task":{"value":0.002030802973800148,"low":0.0015102609382460926,"high":0.002730760369916623},"ceiling":{"value":2.1305954637153373,"low":1.0,"high":null},"peak":null},{"version":"1.1","commit":null,"released_at":null,"measured_at":"2026-12-29T12:44:29.438619Z","sweeps":[11],"current_sweeps":[11],"predecessor":"1.0","branch":false,"workers":[1,2],"law":"amdahl","alpha":{"value":0.4200396911824239,"low":0.3223948732802319,"high":0.5249143136312768},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.12236052892042101,"low":0.10699865746233489,"high":0.13992791491758283},"scheduler_seconds_per_task":{"value":0.0019114039241469544,"low":0.0018605516286697237,"high":0.0019636461063198595},"ceiling":{"value":2.3807273955110553,"low":1.905072835758951,"high":3.1017862964923157},"peak":null}],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"noisy","message":"The trials of 1.1 scatter too much for a change to show.","remedy":"Use more repeats, or a quieter machine."}],"basis":{"newest":"1.1","dated":"2026-12-29T12:44:29.438619Z","failed_check":null,"is_in_doubt":false,"is_comparable":false,"is_muted":false,"measured_between":["2026-12-29T12:43:49.225938Z","2026-12-29T12:44:29.438619Z"]},"experiment_file":null}]
\.
COPY public.fit (series_id, version_id, method, measured_at, trials, min_workers, max_workers, law, warnings, amdahl_alpha, amdahl_alpha_low, amdahl_alpha_high, ceiling, ceiling_low, ceiling_high, usl_alpha, usl_alpha_low, usl_alpha_high, usl_beta, usl_beta_low, usl_beta_high, peak, peak_low, peak_high, single_worker, single_worker_low, single_worker_high, record) FROM stdin;
68784686e17f	2	1002	2026-12-29 12:43:36.494952+00	12	1	8	usl		0.049268713840480725	0.048080307546699695	0.05046329960743087	20.29685620042244	19.81638156401384	20.798535846067846	0.048868136683138656	0.04518729765024843	0.05053374043704276	5.9861503862511544e-05	0	0.000576286093600889	126.05107502700348	40.7100305185056	\N	100.28711466587451	100.06740614974444	100.50730557516252	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.17294146759635,100.45370406767017,100.18245244038002],"outliers":[],"typical":{"value":100.26943364781843,"low":100.02814344734918,"high":100.51130589408837},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[52.71611837567378,52.61730418056063,52.577266582978154],"outliers":[],"typical":{"value":52.63682492442543,"low":52.45063199989516,"high":52.823678809630984},"speedup":{"value":1.9049293682090942,"low":1.8967840813709336,"high":1.9131096330388604},"efficiency":{"value":0.9524646841045471,"low":0.9483920406854668,"high":0.9565548165194302},"karp_flatt":{"value":0.04990769389013394,"low":0.04541839393862612,"high":0.05441627206954691}},{"workers":4,"values":[28.797539590995854,28.672916494312677,28.75408598751458],"outliers":[],"typical":{"value":28.741536872853953,"low":28.591915769720327,"high":28.89194094116848},"speedup":{"value":3.4886594301267775,"low":3.4686620735863944,"high":3.5087720744236846},"efficiency":{"value":0.8721648575316944,"low":0.8671655183965986,"high":0.8771930186059211},"karp_flatt":{"value":0.04885740784912714,"low":0.046666651006582294,"high":0.051060794733095584}},{"workers":8,"values":[16.76540354984694,16.924103142308066,16.921192013916468],"outliers":[],"typical":{"value":16.871329401030646,"low":16.741055222625228,"high":17.002617336414552},"speedup":{"value":5.943185107967433,"low":5.895137213422648,"high":5.991624613442822},"efficiency":{"value":0.7428981384959291,"low":0.736892151677831,"high":0.7489530766803527},"karp_flatt":{"value":0.04943993725988543,"low":0.04788530457406405,"high":0.05100724086830625}}],"amdahl":{"alpha":{"value":0.049268713840480725,"low":0.048080307546699695,"high":0.05046329960743087},"ceiling":{"value":20.29685620042244,"low":19.81638156401384,"high":20.798535846067846},"single_worker":{"value":100.27725937990895,"low":100.08717038380318,"high":100.46770939957351},"band":{"log_t1":4.607938943238818,"spread":[3.600252467019823e-6,-1.20229807786458e-6,0.0,-1.20229807786458e-6,1.4199681420987655e-6,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.048868136683138656,"low":0.04518729765024843,"high":0.05053374043704276},"beta":{"value":0.000059861503862511544,"low":0.0,"high":0.000576286093600889},"peak":{"value":126.05107502700348,"low":40.7100305185056,"high":null},"single_worker":{"value":100.28711466587451,"low":100.06740614974444,"high":100.50730557516252},"band":{"log_t1":4.608037218777735,"spread":[4.810119088473178e-6,-4.293200836178171e-6,4.374246814250308e-7,-4.293200836178171e-6,0.000013548575986048223,-1.7840321515754279e-6,4.374246814250308e-7,-1.7840321515754279e-6,2.6669435688645157e-7]}},"forecasts":[],"warnings":[],"sweeps":[2],"earlier_sweeps":0}
68784686e17f	3	1002	2026-12-29 12:43:36.494952+00	12	1	8	usl		0.14816074158491574	0.14476162425869732	0.15159655954453874	6.74942626030842	6.596455770529556	6.907908122203318	0.1477956736231667	0.1376968205150194	0.15183658039471154	5.15845277262961e-05	0	0.0013860291741595882	128.53225824364222	24.935409720036024	\N	100.32765281636169	99.68278113983446	100.97669632150797	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.09457138145362,100.90391454613416,100.14070423054527],"outliers":[],"typical":{"value":100.37474618497258,"low":99.65209528472693,"high":101.10263756031446},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[57.349906061953824,57.82989041187007,57.34099618598961],"outliers":[],"typical":{"value":57.503752477325264,"low":57.003747418729695,"high":58.00814330124228},"speedup":{"value":1.7455338453703886,"low":1.7258602846782662,"high":1.765431670444595},"efficiency":{"value":0.8727669226851943,"low":0.8629301423391331,"high":0.8827158352222975},"karp_flatt":{"value":0.14578127791937234,"low":0.13286740771809824,"high":0.15884235691351956}},{"workers":4,"values":[36.17520949242554,36.19106507074989,36.42761783041952],"outliers":[],"typical":{"value":36.26386368868167,"low":35.884873033385304,"high":36.64685697530037},"speedup":{"value":2.7678999415691217,"low":2.732831039202027,"high":2.803418863676036},"efficiency":{"value":0.6919749853922804,"low":0.6832077598005067,"high":0.700854715919009},"karp_flatt":{"value":0.14837964816175173,"low":0.1422764125413786,"high":0.15456120321388767}},{"workers":8,"values":[25.31408855295978,25.72433601215894,25.585240819132792],"outliers":[],"typical":{"value":25.54211377194079,"low":25.217555542518046,"high":25.870849172465967},"speedup":{"value":3.929774453328093,"low":3.8724744607076445,"high":3.9879222989654215},"efficiency":{"value":0.4912218066660116,"low":0.48405930758845556,"high":0.4984902873706777},"karp_flatt":{"value":0.14796289183702813,"low":0.14372244851394075,"high":0.15226607989183316}}],"amdahl":{"alpha":{"value":0.14816074158491574,"low":0.14476162425869732,"high":0.15159655954453874},"ceiling":{"value":6.74942626030842,"low":6.596455770529556,"high":6.907908122203318},"single_worker":{"value":100.31712551976682,"low":99.77051006779854,"high":100.86673572892465},"band":{"log_t1":4.60833642336173,"spread":[0.000029852826462872658,-0.000012620155097449196,0.0,-0.000012620155097449196,0.000011682490914797566,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.1477956736231667,"low":0.1376968205150194,"high":0.15183658039471154},"beta":{"value":0.0000515845277262961,"low":0.0,"high":0.0013860291741595882},"peak":{"value":128.53225824364222,"low":24.935409720036024,"high":null},"single_worker":{"value":100.32765281636169,"low":99.68278113983446,"high":100.97669632150797},"band":{"log_t1":4.608441358029772,"spread":[0.00004158189737264257,-0.00004023299879866526,3.643646342793275e-6,-0.00004023299879866526,0.00010304944382369953,-0.000012670688570279004,3.643646342793275e-6,-0.000012670688570279004,1.7902172981696832e-6]}},"forecasts":[],"warnings":[],"sweeps":[3],"earlier_sweeps":0}
68784686e17f	4	1002	2026-12-29 12:43:38.276122+00	12	1	8	usl		0.2985161795903927	0.2910810733090658	0.3060968929601363	3.3499021774033966	3.266939400558477	3.43546898680772	0.2969918716349768	0.275275576911973	0.3066102265024	0.00016321668682518022	0	0.002332069830836343	65.6293184735691	17.608334943174114	\N	100.18825849765042	98.42906670705	101.97889177052485	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[101.02568400525979,99.77393127506457,99.56832785604433],"outliers":[],"typical":{"value":100.11755387343577,"low":97.99907991597559,"high":102.28182348440906},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[64.17469311471977,64.92996867516491,66.08899662900531],"outliers":[],"typical":{"value":65.04971708718206,"low":63.988104715538846,"high":66.12894243287157},"speedup":{"value":1.5390928409304914,"low":1.4981167120609513,"high":1.5811897390455885},"efficiency":{"value":0.7695464204652457,"low":0.7490583560304757,"high":0.7905948695227942},"karp_flatt":{"value":0.29946676822358387,"low":0.2648703382095099,"high":0.335009471490783}},{"workers":4,"values":[47.59940233990617,47.02266786272657,47.55365460116982],"outliers":[],"typical":{"value":47.394243465305536,"low":46.816933996373336,"high":47.978671858833366},"speedup":{"value":2.1124412281572926,"low":2.0610067828040597,"high":2.165159270532557},"efficiency":{"value":0.5281103070393232,"low":0.5152516957010149,"high":0.5412898176331392},"karp_flatt":{"value":0.2978479348415999,"low":0.2824797163022151,"high":0.31359968234519564}},{"workers":8,"values":[38.640150635412404,38.705089147566476,38.6817379795065],"outliers":[],"typical":{"value":38.67565384242806,"low":38.32206537395727,"high":39.03250478654612},"speedup":{"value":2.5886454119517572,"low":2.529088823147627,"high":2.649604477109237},"efficiency":{"value":0.32358067649396965,"low":0.3161361028934534,"high":0.33120055963865463},"karp_flatt":{"value":0.29863134281207226,"low":0.2884740813805287,"high":0.3090277938825552}}],"amdahl":{"alpha":{"value":0.2985161795903927,"low":0.2910810733090658,"high":0.3060968929601363},"ceiling":{"value":3.3499021774033966,"low":3.266939400558477,"high":3.43546898680772},"single_worker":{"value":100.11242631327433,"low":98.76254777754009,"high":101.48075487993871},"band":{"log_t1":4.606293817610317,"spread":[0.0001842902850864861,-0.00009302405200768929,0.0,-0.00009302405200768929,0.0000563879973503882,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.2969918716349768,"low":0.275275576911973,"high":0.3066102265024},"beta":{"value":0.00016321668682518022,"low":0.0,"high":0.002332069830836343},"peak":{"value":65.6293184735691,"low":17.608334943174114,"high":null},"single_worker":{"value":100.18825849765042,"low":98.42906670705,"high":101.97889177052485},"band":{"log_t1":4.607051001122403,"spread":[0.0003138158155672282,-0.00031418587957574533,0.000022277641471631774,-0.00031418587957574533,0.00048316474833932764,-0.0000448636177093403,0.000022277641471631774,-0.0000448636177093403,4.805593513562087e-6]}},"forecasts":[],"warnings":[],"sweeps":[4],"earlier_sweeps":0}
edfb65e5d654	5	1002	2026-12-29 12:43:49.225938+00	4	1	2	amdahl	few-points,few-repeats	0.4693523557288523	0	1	2.1305954637153373	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.12170706518737825	0.0871279122089211	0.17000992381185587	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.12048557099933532,0.12294094299977587],"outliers":[],"typical":{"value":0.12170706518737825,"low":0.08657425016626974,"high":0.17109717598565927},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.09262711700012005,0.08631481600059487],"outliers":[],"typical":{"value":0.08941528147095965,"low":0.055641246249902306,"high":0.14369003391157828},"speedup":{"value":1.3611439027556644,"low":0.7647174039410887,"high":2.4227416748470505},"efficiency":{"value":0.6805719513778322,"low":0.38235870197054433,"high":1.2113708374235252},"karp_flatt":{"value":0.4693523557288528,"low":-0.17448895985732304,"high":1.6153452107833464}}],"amdahl":{"alpha":{"value":0.4693523557288523,"low":0.0,"high":1.0},"ceiling":{"value":2.1305954637153373,"low":1.0,"high":null},"single_worker":{"value":0.12170706518737825,"low":0.0871279122089211,"high":0.17000992381185587},"band":{"log_t1":-2.106138226545726,"spread":[0.11171621601101736,-0.16415048516890166,0.0,-0.16415048516890166,0.7177324389638827,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"sweeps":[5],"earlier_sweeps":0}
411d65fe3281	13	1002	2026-12-29 12:45:08.632699+00	2	1	2	amdahl	host-saturated,few-points,few-repeats	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"metric":"throughput","unit":"rows/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[200.0],"outliers":[],"typical":{"value":199.99999999999991,"low":null,"high":null},"speedup":{"value":2.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":{"value":0.0,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.0,"low":null,"high":null},"ceiling":{"value":null,"low":null,"high":null},"single_worker":{"value":null,"low":null,"high":null},"band":{"log_t1":-4.605170185988091,"spread":null}},"usl":null,"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host's CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"sweeps":[13],"earlier_sweeps":0}
534b6b52ce41	7	1002	2026-12-29 12:43:58.129716+00	9	1	8	usl	host-saturated,few-points	0.20000000000000018	0.1999999993014536	0.20000000069854676	4.999999999999996	4.999999982536331	5.00000001746366	0.20000000000000018	0.19999999649521863	0.2000000007544894	0	0	4.0448993628064763e-10	\N	44472.45793183446	\N	11.999999999999995	11.999999980764219	12.00000001923577	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[12.0,12.0,12.0],"outliers":[],"typical":{"value":11.999999999999995,"low":11.99999999999999,"high":12.0},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[7.2,7.2,7.2],"outliers":[],"typical":{"value":7.2,"low":7.199999999999995,"high":7.200000000000005},"speedup":{"value":1.666666666666666,"low":1.6666666666666645,"high":1.6666666666666674},"efficiency":{"value":0.833333333333333,"low":0.8333333333333323,"high":0.8333333333333337},"karp_flatt":{"value":0.2000000000000004,"low":0.1999999999999995,"high":0.2000000000000015}},{"workers":8,"values":[3.6,3.6,3.6],"outliers":[],"typical":{"value":3.6000000000000005,"low":3.5999999999999983,"high":3.6000000000000028},"speedup":{"value":3.3333333333333317,"low":3.3333333333333286,"high":3.3333333333333344},"efficiency":{"value":0.41666666666666646,"low":0.4166666666666661,"high":0.4166666666666668},"karp_flatt":{"value":0.20000000000000018,"low":0.19999999999999993,"high":0.20000000000000048}}],"amdahl":{"alpha":{"value":0.20000000000000018,"low":0.1999999993014536,"high":0.20000000069854676},"ceiling":{"value":4.999999999999996,"low":4.999999982536331,"high":5.00000001746366},"single_worker":{"value":11.999999999999995,"low":11.999999985319434,"high":12.000000014680555},"band":{"log_t1":2.484906649788,"spread":[1.496659066693497e-18,-6.099591668033878e-19,0.0,-6.099591668033878e-19,4.879673334427105e-19,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.20000000000000018,"low":0.19999999649521863,"high":0.2000000007544894},"beta":{"value":0.0,"low":0.0,"high":4.0448993628064763e-10},"peak":{"value":null,"low":44472.45793183446,"high":null},"single_worker":{"value":11.999999999999995,"low":11.999999980764219,"high":12.00000001923577},"band":{"log_t1":2.484906649788,"spread":[2.569549140725588e-18,-3.817615866220856e-18,3.6707844867508157e-19,-3.817615866220856e-18,1.2283493688235894e-17,-1.3844101492888813e-18,3.6707844867508157e-19,-1.3844101492888813e-18,1.636121085523224e-19]}},"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host's CPUs were saturated at N = 1, 2, 8, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 3 worker counts measured, so the USL's shape cannot be checked.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."}],"sweeps":[7],"earlier_sweeps":0}
534b6b52ce41	6	1002	2026-12-29 12:43:56.841682+00	9	1	8	usl	host-saturated,few-points	0.04999999999999998	0.049999999619787176	0.05000000038021279	20.000000000000007	19.999999847914886	20.000000152085132	0.04999999999999998	0.04999999689655804	0.05000000041066187	0	0	3.657690317638652e-10	\N	50963.3932137213	\N	10.000000000000002	9.99999998397019	10.000000016029816	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[10.0,10.0,10.0],"outliers":[],"typical":{"value":10.000000000000002,"low":10.000000000000002,"high":10.000000000000002},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[5.25,5.25,5.25],"outliers":[],"typical":{"value":5.25,"low":5.249999999999999,"high":5.250000000000002},"speedup":{"value":1.904761904761905,"low":1.9047619047619047,"high":1.9047619047619055},"efficiency":{"value":0.9523809523809526,"low":0.9523809523809523,"high":0.9523809523809528},"karp_flatt":{"value":0.04999999999999982,"low":0.0499999999999996,"high":0.050000000000000044}},{"workers":8,"values":[1.6875,1.6875,1.6875],"outliers":[],"typical":{"value":1.6875000000000002,"low":1.6875,"high":1.6875000000000004},"speedup":{"value":5.9259259259259265,"low":5.925925925925925,"high":5.925925925925927},"efficiency":{"value":0.7407407407407408,"low":0.7407407407407406,"high":0.7407407407407409},"karp_flatt":{"value":0.04999999999999998,"low":0.04999999999999995,"high":0.050000000000000044}}],"amdahl":{"alpha":{"value":0.04999999999999998,"low":0.049999999619787176,"high":0.05000000038021279},"ceiling":{"value":20.000000000000007,"low":19.999999847914886,"high":20.000000152085132},"single_worker":{"value":10.000000000000002,"low":9.999999988427291,"high":10.000000011572714},"band":{"log_t1":2.302585092994046,"spread":[1.3392769391419037e-18,-2.9575249409495466e-19,0.0,-2.9575249409495466e-19,1.4456177944124075e-19,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.04999999999999998,"low":0.04999999689655804,"high":0.05000000041066187},"beta":{"value":0.0,"low":0.0,"high":3.657690317638652e-10},"peak":{"value":null,"low":50963.3932137213,"high":null},"single_worker":{"value":10.000000000000002,"low":9.99999998397019,"high":10.000000016029816},"band":{"log_t1":2.302585092994046,"spread":[2.5695491407256087e-18,-3.4321834951121054e-18,3.670784486750927e-19,-3.4321834951121054e-18,9.631351896558675e-18,-1.1251609949121343e-18,3.670784486750927e-19,-1.1251609949121343e-18,1.3378698459747542e-19]}},"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host's CPUs were saturated at N = 1, 2, 8, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 3 worker counts measured, so the USL's shape cannot be checked.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."}],"sweeps":[6],"earlier_sweeps":0}
534b6b52ce41	8	1002	2026-12-29 12:44:15.267809+00	8	1	8	amdahl	host-saturated,few-points	0.049999999999999996	0.049999999566007904	0.05000000043399209	20	19.999999826403165	20.000000173596842	\N	\N	\N	\N	\N	\N	\N	\N	\N	11.999999999999995	11.999999980905317	12.000000019094673	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[12.0,12.0,12.0,12.0],"outliers":[],"typical":{"value":12.0,"low":12.0,"high":12.0},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":8,"values":[2.025,2.025,2.025,2.025],"outliers":[],"typical":{"value":2.025,"low":2.025,"high":2.025},"speedup":{"value":5.9259259259259265,"low":5.9259259259259265,"high":5.9259259259259265},"efficiency":{"value":0.7407407407407408,"low":0.7407407407407408,"high":0.7407407407407408},"karp_flatt":{"value":0.04999999999999998,"low":0.04999999999999998,"high":0.04999999999999998}}],"amdahl":{"alpha":{"value":0.049999999999999996,"low":0.049999999566007904,"high":0.05000000043399209},"ceiling":{"value":20.0,"low":19.999999826403165,"high":20.000000173596842},"single_worker":{"value":11.999999999999995,"low":11.999999980905317,"high":12.000000019094673},"band":{"log_t1":2.484906649788,"spread":[2.5319911215034803e-18,-4.883125734328141e-19,0.0,-4.883125734328141e-19,1.883491354669426e-19,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host's CPUs were saturated at N = 1, 8, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."}],"sweeps":[8],"earlier_sweeps":0}
534b6b52ce41	9	1002	2026-12-29 12:44:16.605925+00	8	1	8	amdahl	host-saturated,few-points	0.19999999999999993	0.19999999922845843	0.20000000077154143	5.000000000000002	4.999999980711465	5.00000001928854	\N	\N	\N	\N	\N	\N	\N	\N	\N	12	11.999999980905322	12.000000019094678	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[12.0,12.0,12.0,12.0],"outliers":[],"typical":{"value":12.0,"low":12.0,"high":12.0},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":8,"values":[3.6,3.6,3.6,3.6],"outliers":[],"typical":{"value":3.5999999999999996,"low":3.5999999999999996,"high":3.5999999999999996},"speedup":{"value":3.333333333333334,"low":3.333333333333334,"high":3.333333333333334},"efficiency":{"value":0.41666666666666674,"low":0.41666666666666674,"high":0.41666666666666674},"karp_flatt":{"value":0.19999999999999993,"low":0.19999999999999993,"high":0.19999999999999993}}],"amdahl":{"alpha":{"value":0.19999999999999993,"low":0.19999999922845843,"high":0.20000000077154143},"ceiling":{"value":5.000000000000002,"low":4.999999980711465,"high":5.00000001928854},"single_worker":{"value":12.0,"low":11.999999980905322,"high":12.000000019094678},"band":{"log_t1":2.4849066497880004,"spread":[2.5319911215034803e-18,-8.68111241658336e-19,0.0,-8.68111241658336e-19,5.952762799942875e-19,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host's CPUs were saturated at N = 1, 8, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."}],"sweeps":[9],"earlier_sweeps":0}
edfb65e5d654	11	1002	2026-12-29 12:44:29.438619+00	4	1	2	amdahl	few-points,few-repeats	0.4200396911824239	0.3223948732802319	0.5249143136312768	2.3807273955110553	1.905072835758951	3.1017862964923157	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.12236052892042101	0.10699865746233489	0.13992791491758283	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.12387176799984445,0.12086772700058646],"outliers":[],"typical":{"value":0.12236052892042101,"low":0.10655369505181517,"high":0.14051224624734526},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.08745900099984283,0.08630166099919734],"outliers":[],"typical":{"value":0.08687840385053637,"low":0.07520974683592617,"high":0.10035743202384288},"speedup":{"value":1.4084113369638704,"low":1.3114381848675547,"high":1.512555084164099},"efficiency":{"value":0.7042056684819352,"low":0.6557190924337774,"high":0.7562775420820494},"karp_flatt":{"value":0.42003969118242446,"low":0.3222658936122538,"high":0.5250432868873531}}],"amdahl":{"alpha":{"value":0.4200396911824239,"low":0.3223948732802319,"high":0.5249143136312768},"ceiling":{"value":2.3807273955110553,"low":1.905072835758951,"high":3.1017862964923157},"single_worker":{"value":0.12236052892042101,"low":0.10699865746233489,"high":0.13992791491758283},"band":{"log_t1":-2.100783437050874,"spread":[0.01799771283782919,-0.002428552784798217,0.0,-0.002428552784798217,0.010262247433313106,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"sweeps":[11],"earlier_sweeps":0}
411d65fe3281	12	1002	2026-12-29 12:45:04.79251+00	2	1	2	amdahl	host-saturated,few-points,few-repeats	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"metric":"throughput","unit":"rows/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[200.0],"outliers":[],"typical":{"value":199.99999999999991,"low":null,"high":null},"speedup":{"value":2.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":{"value":0.0,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.0,"low":null,"high":null},"ceiling":{"value":null,"low":null,"high":null},"single_worker":{"value":null,"low":null,"high":null},"band":{"log_t1":-4.605170185988091,"spread":null}},"usl":null,"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host's CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"sweeps":[12],"earlier_sweeps":0}
\.
COPY public.lease (id, resource, system, pid, born, expires_at) FROM stdin;
2164a1fcdd054c36be400bc0a8d553a9	simulated	simulated-host	1000	1	2200-01-01 00:00:00+00
\.
COPY public.mark (id, action, series_id, version_id, sweep_id, reason, marked_at) FROM stdin;
1	mute	68784686e17f	4	\N	flaky	2026-12-29 12:43:40.070125+00
2	unmute	68784686e17f	4	\N	mended	2026-12-29 12:43:41.761195+00
3	exclude	68784686e17f	1	1	a noisy host	2026-12-29 12:43:43.359649+00
4	accept	68784686e17f	3	\N	planned	2026-12-29 12:43:45.224022+00
\.
COPY public.offload (id, service, experiment, version, record) FROM stdin;
1	simulated-gpu	offloaded	1.1	{"form":1,"service":"simulated-gpu","experiment":"offloaded","version":"1.1","measured_at":"2026-12-29T12:45:01.423422Z","workers":1,"cpu_environment":"simulated","gpu_environment":"simulated, Simulated GPU","speedup":{"value":4.228382105702378,"low":3.8002193295881317,"high":4.704785087696985},"verdict":"worthwhile","break_even_size":{"value":23.233732977454167,"low":14.56954467070617,"high":45.05924571445731},"startup_seconds":1.1530919559157726,"currency":null,"sizes":[{"size":10,"cpu_seconds":{"value":0.01900510124600311,"low":0.012827490825094484,"high":0.028157796274874244},"gpu_seconds":{"value":0.030767404084724254,"low":0.028652157567819588,"high":0.03303880874841723},"compute":{"value":0.021353005775926314,"low":0.02128948314955002,"high":0.021416717938330016},"transfer":{"value":0.0,"low":0.0,"high":0.0},"setup":{"value":0.009413391616686728,"low":0.007508971589120266,"high":0.011800809295576191},"overhead":{"value":0.009413391616686728,"low":0.007508971589120266,"high":0.011800809295576191},"factor":{"value":0.8900433711974047,"low":0.6007278855545176,"high":1.318695571924718},"speedup":{"value":0.6177024617893903,"low":0.414258218629604,"high":0.9210591706855905},"agree":true,"verdict":"not worthwhile","cpu_cost":null,"gpu_cost":null,"groups":[{"group":"solve","factor":{"value":0.4781543478787768,"low":0.47378227636902714,"high":0.48256676494436457},"speedup":{"value":0.6303197338657411,"low":0.5439810547202566,"high":0.7303617717070913}}]},{"size":200,"cpu_seconds":{"value":0.21093278954263545,"low":0.1924742589263154,"high":0.23116151714225217},"gpu_seconds":{"value":0.04988498774937402,"low":0.047221215322392866,"high":0.05269902491423413},"compute":{"value":0.04038321832523316,"low":0.04024863499626525,"high":0.040518251673746765},"transfer":{"value":0.0,"low":0.0,"high":0.0},"setup":{"value":0.00950002516634848,"low":0.007223536931048821,"high":0.012493945697616938},"overhead":{"value":0.00950002516634848,"low":0.007223536931048821,"high":0.012493945697616938},"factor":{"value":5.223278339132165,"low":4.765904263578722,"high":5.724545668393411},"speedup":{"value":4.228382105702378,"low":3.8002193295881317,"high":4.704785087696985},"agree":true,"verdict":"worthwhile","cpu_cost":null,"gpu_cost":null,"groups":[{"group":"solve","factor":{"value":4.958649238124739,"low":4.940292339409448,"high":4.977074346514134},"speedup":{"value":4.131632892066945,"low":3.1143856824391603,"high":5.481142059913429}}]}],"forecasts":[],"warnings":[{"code":"few-points","message":"A break-even size needs three sizes to be trusted.","remedy":"Repeat --size."}]}
\.
COPY public.roofline (id, environment, service, experiment, record) FROM stdin;
1	simulated	simulated-tasks	tasks	{"form":1,"environment":"simulated","measured_at":"2026-12-29T12:44:54.437467Z","roofs":[{"unit":"core","name":"one core","flops":{"float64":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"float32":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0}},"bandwidth":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"host_to_device":null},{"unit":"host","name":"host of 8 cores","flops":{"float64":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"float32":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0}},"bandwidth":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"host_to_device":null}],"workloads":[{"service":"simulated-tasks","experiment":"tasks","version":"1.1","size":4,"dtype":"float64","intensity":0.01,"ridge":{"value":1.0,"low":0.5,"high":2.0},"bound":"memory-bound","flops_per_second":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"attainable":{"value":1000000000.0,"low":500000000.0,"high":2000000000.0},"saturates_at":{"value":0.01,"low":0.005,"high":0.02},"workers_per_host":8}],"warnings":[{"code":"above-roof","message":"The workload ran faster than its roof allows: its data fits a cache, or its declared work is too high.","remedy":"Check workload.flops and workload.bytes, or raise size."}]}
\.
COPY public.schedule_alert (id, subject, route, service, experiment, title, body, raised_at, next_at, attempts, sent_at, owner, version, link, environment) FROM stdin;
1	failed 0 simulated-failure / failing	ad0a925d	simulated-failure	failing	simulated-failure / failing failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.\nOwner: nobody\nhttp://127.0.0.1:8501/runs	2026-12-29 12:44:25.357103+00	2026-12-29 12:44:26.442659+00	1	2026-12-29 12:44:25.442659+00	nobody	\N	http://127.0.0.1:8501/runs	\N
2	failed 0 simulated-failure / failing	44c51873	simulated-failure	failing	simulated-failure / failing failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.\nOwner: nobody\nhttp://127.0.0.1:8501/runs	2200-01-01 00:00:00+00	2200-01-01 00:00:00+00	4	\N	nobody	\N	http://127.0.0.1:8501/runs	\N
\.
COPY public.schedule_entry (key, folder, file, service, experiment, cron, timezone, grace, fault, listed_at) FROM stdin;
["simulated-failure", "failing"]	folder/nightly	folder/nightly/failing.toml	simulated-failure	failing	0 3 * * *	UTC	3600	\N	2200-01-01 00:00:00+00
"folder/nightly/invalid.toml"	folder/nightly	folder/nightly/invalid.toml	\N	\N	\N	UTC	0	folder/nightly/invalid.toml is not valid TOML: Invalid value (at end of document).	2200-01-01 00:00:00+00
["simulated-tasks", "tasks"]	folder/nightly	folder/nightly/tasks.toml	simulated-tasks	tasks	0 2 * * *	UTC	3600	\N	2200-01-01 00:00:00+00
\.
COPY public.schedule_slot (id, service, experiment, due_at, started_at, status, error, lease) FROM stdin;
1	simulated-failure	failing	2026-12-29 12:44:21.207598+00	2026-12-29 12:44:21.207598+00	failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.	dd9afd5e6cae46f39304c0aeac4ab9c2
2	simulated-tasks	tasks	2026-12-29 12:44:21.207598+00	2026-12-29 12:44:25.346792+00	complete	\N	f199d2620a254340b2aad804ebcb884a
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
COPY public.sweep (id, uid, series_id, version_id, status, started_at, finished_at, error, excluded, experiment, rounds, hardware, libraries, startup_seconds, code, stop, lease, slot, candidate, is_current, commit_hash, committed_at, dirty, experiment_file, same_code_as, interleaving, dated) FROM stdin;
2	3a44448c507e46358a29784950cca8e1	68784686e17f	2	complete	2026-12-29 12:43:36.494952+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	t	\N	\N	\N	\N	\N	\N	f
3	152e74972a734f3585abe040b2c12749	68784686e17f	3	complete	2026-12-29 12:43:36.494952+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	t	\N	\N	\N	\N	\N	\N	f
4	bd09f9f50d784a039c1072e00927a8cf	68784686e17f	4	complete	2026-12-29 12:43:38.276122+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	t	t	\N	\N	\N	\N	\N	\N	f
1	a40b00725bff48e5938127dfa02dcdb7	68784686e17f	1	complete	2026-12-29 12:43:36.494952+00	\N	\N	a noisy host	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	f	\N	\N	\N	\N	\N	\N	f
6	391a12c25bcf4fd7986320ace5d25668	534b6b52ce41	6	complete	2026-12-29 12:43:56.841682+00	2026-12-29 12:44:00.115535+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [1, 2, 8], "repeats": 3, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[8, 1, 2], [1, 2, 8], [1, 8, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	1.112176155999805	644e9ecf84b3c69d	done	9777d8750c3f45379107b4c339648070	\N	f	t	5b1746461c4c94c2ac9c39f2637a8713c3494c65	2026-01-01 00:00:00+00	f	job.toml	\N	00f9fdf726274fa5b63c89a526806508	t
5	925e0e26e23b40f6a56207c20b3313d7	edfb65e5d654	5	complete	2026-12-29 12:43:49.225938+00	2026-12-29 12:43:50.61161+00	\N	\N	{"service": "simulated-tasks", "name": "tasks", "owner": "nobody", "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": "1e9 * size", "bytes": "1e11 * size", "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 2], [2, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	1.6341016799997305	e3b0c44298fc1c14	done	a6059e321abd4c6a82785adb5cc6f7c6	\N	f	t	\N	\N	\N	\N	\N	\N	t
7	a972992ec35241518dbe42f54bb83873	534b6b52ce41	7	complete	2026-12-29 12:43:58.129716+00	2026-12-29 12:44:00.050176+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [1, 2, 8], "repeats": 3, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[8, 1, 2], [1, 2, 8], [1, 8, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	1.2304091149999294	a6081b5ec06761be	done	9777d8750c3f45379107b4c339648070	\N	f	t	7f59dbe4df3a847a87b9c62c35138655195f7e8a	2026-01-01 00:00:00+00	f	job.toml	\N	00f9fdf726274fa5b63c89a526806508	t
8	130f494aaaf64c8dbccbc5aa9bf8de56	534b6b52ce41	8	complete	2026-12-29 12:44:15.267809+00	2026-12-29 12:44:18.677414+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [1, 8], "repeats": 4, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[8, 1], [1, 8], [8, 1], [1, 8]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	1.1765280780000467	0d703894ac28d26a	done	6d9d2034a99548ab9a842ad094acd602	\N	t	t	66d674d1703570880acc795684f831a903faf81a	2026-01-01 00:00:00+00	f	job.toml	\N	82ad5d2089484102b85c746f7354ed3b	t
9	08c4276fc96746c39ec40ec8ccb27fa6	534b6b52ce41	9	complete	2026-12-29 12:44:16.605925+00	2026-12-29 12:44:18.752911+00	\N	\N	{"service": "simulated-commits", "name": "job", "owner": null, "mode": "strong", "size": null, "workers": [1, 8], "repeats": 4, "warmup": 0, "timeout": 600.0, "version": {"label": "unversioned", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh job.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "time", "pattern": "took (.+)", "unit": null}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[8, 1], [1, 8], [8, 1], [1, 8]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	1.277441958000054	a6081b5ec06761be	done	6d9d2034a99548ab9a842ad094acd602	\N	t	t	7f59dbe4df3a847a87b9c62c35138655195f7e8a	2026-01-01 00:00:00+00	f	job.toml	\N	82ad5d2089484102b85c746f7354ed3b	t
10	10430293dda0486bb67fa6a80c087356	13b279bf3e30	10	failed	2026-12-29 12:44:24.547295+00	2026-12-29 12:44:24.770584+00	The command exited with 1.	\N	{"service": "simulated-failure", "name": "failing", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "false {workers}", "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 3 * * *", "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 2], [2, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	1.0840423159997954	e3b0c44298fc1c14	\N	dd9afd5e6cae46f39304c0aeac4ab9c2	1	f	t	\N	\N	\N	\N	\N	\N	t
11	6f97bca4a0ed491ba1f06366bbf1fbe3	edfb65e5d654	11	complete	2026-12-29 12:44:29.438619+00	2026-12-29 12:44:30.843357+00	\N	\N	{"service": "simulated-tasks", "name": "tasks", "owner": "nobody", "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": "1e9 * size", "bytes": "1e11 * size", "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	1.815787817000455	e3b0c44298fc1c14	done	f199d2620a254340b2aad804ebcb884a	2	f	t	\N	\N	\N	\N	\N	\N	t
13	9a96778c99dc4fc286fb4c1b7c2f37ba	411d65fe3281	13	running	2026-12-29 12:45:08.632699+00	\N	\N	\N	{"service": "simulated-stall", "name": "stalling", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh stall.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "throughput", "pattern": "(.+)", "unit": "rows/s"}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 2], [2, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	1.1134029560007548	9cbba14bfc937631	\N	2164a1fcdd054c36be400bc0a8d553a9	\N	f	t	\N	\N	\N	\N	\N	\N	t
12	e9fb20497efa4236adca4fa891ee595c	411d65fe3281	12	interrupted	2026-12-29 12:45:04.79251+00	\N	\N	\N	{"service": "simulated-stall", "name": "stalling", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh stall.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "throughput", "pattern": "(.+)", "unit": "rows/s"}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "quick": false, "full_every": 2419200.0, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 2], [2, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	1.1475204010002926	9cbba14bfc937631	\N	68b0ac8117814741aa28a6401c504205	\N	f	t	\N	\N	\N	\N	\N	\N	t
\.
COPY public.task (trial_id, number, key, group_number, worker, thread, submitted, start, stop, transfer_start, transfer_stop, transfer_seconds, spill_read_seconds, spill_write_seconds, cpu_seconds, lock_seconds, gc_seconds, output_bytes, failed, dependencies) FROM stdin;
89	0	process-3f515fd3-ab1f-44e4-b2c9-b80390f17637	0	0	0	0.0058248043060302734	0.009667634963989258	0.029865741729736328	\N	\N	0	0	0	0.00021842900000000007	0	0	28	f	\\x
89	1	process-74440620-f4d8-4713-94dc-c6dad911d56c	0	1	0	0.0058248043060302734	0.009882926940917969	0.030122995376586914	\N	\N	0	0	0	0.00013701700000000002	0	0	28	f	\\x
89	2	process-30044018-ab61-4903-a36f-ff06af312a71	0	0	0	0.0058248043060302734	0.03312325477600098	0.05330491065979004	\N	\N	0	0	0	0.00016037000000000007	0	0	28	f	\\x
89	3	process-8f030ed6-4081-4610-a90e-18466be3af3b	0	1	0	0.0058248043060302734	0.032610416412353516	0.05282902717590332	\N	\N	0	0	0	0.00020035500000000004	0	0	28	f	\\x
89	4	merge-3b8b8cff-a7c9-4f54-9f5b-6aa57ed28c37	1	0	0	0.0058248043060302734	0.06210947036743164	0.08232378959655762	0.05758929252624512	0.06099081039428711	0.003401517868041992	0	0	0.00018040799999999996	0	0	28	f	\\x03000000020000000000000001000000
90	0	process-5b02807e-5415-4b1d-bb3f-d6ccefe72db3	0	0	0	0.006354570388793945	0.009107589721679688	0.029291391372680664	\N	\N	0	0	0	0.00015953699999999996	0	0	28	f	\\x
90	1	process-ca971f45-379d-4663-85c4-2870fafc33e3	0	1	0	0.006354570388793945	0.009159088134765625	0.029377460479736328	\N	\N	0	0	0	0.00021009299999999996	0	0	28	f	\\x
90	2	process-fdf3d2fe-362c-446a-9300-7f9f8e7ed81c	0	0	0	0.006354570388793945	0.03180408477783203	0.052004337310791016	\N	\N	0	0	0	0.00018117000000000003	0	0	28	f	\\x
90	3	process-a24764b6-4d73-42d6-9b13-34839e6e0680	0	1	0	0.006354570388793945	0.03271126747131348	0.05331873893737793	\N	\N	0	0	0	0.00014263899999999996	0	0	28	f	\\x
90	4	merge-863f03d2-e1b9-40fb-a0c9-69ed4b7f7237	1	0	0	0.006354570388793945	0.05961108207702637	0.07981157302856445	0.05677628517150879	0.05828595161437988	0.0015096664428710938	0	0	0.00017548999999999993	0	0	28	f	\\x03000000020000000100000000000000
91	0	process-1e57104e-bebd-4121-a878-4ea9b8faf16a	0	0	0	0.008438825607299805	0.009926795959472656	0.030073881149291992	\N	\N	0	0	0	0.00012267000000000007	0	0	28	f	\\x
91	1	process-2aff2a45-27b8-4cda-be76-e40760c97afb	0	0	0	0.008438825607299805	0.03164076805114746	0.05185508728027344	\N	\N	0	0	0	0.00018049799999999986	0	0	28	f	\\x
91	2	process-c0b1397a-3ebd-4af5-b1c9-5fdd97975439	0	0	0	0.008438825607299805	0.052765607833862305	0.07291579246520996	\N	\N	0	0	0	0.00011576700000000013	0	0	28	f	\\x
91	3	process-910e5748-97e7-43d8-bff3-22c231030680	0	0	0	0.008438825607299805	0.07372641563415527	0.09391570091247559	\N	\N	0	0	0	0.00015539100000000038	0	0	28	f	\\x
91	4	merge-c4c3f86e-ba00-45da-924f-6933393d3ead	1	0	0	0.008438825607299805	0.0969855785369873	0.11719703674316406	\N	\N	0	0	0	0.00018216000000000022	0	0	28	f	\\x03000000020000000100000000000000
92	0	process-a6f1a4af-781f-4d2a-a452-6baf2915a287	0	0	0	0.00506901741027832	0.007162570953369141	0.027375459671020508	\N	\N	0	0	0	0.00017778299999999993	0	0	28	f	\\x
92	1	process-f350b108-1a15-421c-b82e-88cf076a1d20	0	0	0	0.00506901741027832	0.02828240394592285	0.048475027084350586	\N	\N	0	0	0	0.0001563720000000001	0	0	28	f	\\x
92	2	process-dbd04848-c51e-4973-9c57-0a5cea3fcdaa	0	0	0	0.00506901741027832	0.04972195625305176	0.06991791725158691	\N	\N	0	0	0	0.000162934	0	0	28	f	\\x
92	3	process-90a789aa-c9f9-43ee-80ac-6dd577c85a59	0	0	0	0.00506901741027832	0.07088661193847656	0.09109783172607422	\N	\N	0	0	0	0.0001811	0	0	28	f	\\x
92	4	merge-9acbde22-ead5-4dd6-b4bd-affcbfb5a44c	1	0	0	0.00506901741027832	0.09420490264892578	0.11443161964416504	\N	\N	0	0	0	0.00018887400000000033	0	0	28	f	\\x02000000030000000100000000000000
93	0	process-19b66119-6c20-4761-863b-f7c56b734963	0	0	0	0.004941701889038086	0.008632659912109375	0.0288088321685791	\N	\N	0	0	0	0.0001454719999999998	0	0	28	f	\\x
93	1	process-7592f607-c47e-46a4-bced-eda0b79267c8	0	1	0	0.004941701889038086	0.007651567459106445	0.027869462966918945	\N	\N	0	0	0	0.00019557600000000004	0	0	28	f	\\x
93	2	process-8df56a31-4777-4534-81f7-9194209ecb10	0	1	0	0.004941701889038086	0.03143763542175293	0.0516209602355957	\N	\N	0	0	0	0.00016334700000000032	0	0	28	f	\\x
93	3	process-8192ac82-0d8b-4171-bce1-233f99e348d0	0	0	0	0.004941701889038086	0.03055739402770996	0.05076766014099121	\N	\N	0	0	0	0.00018829299999999997	0	0	28	f	\\x
93	4	merge-da7bf85c-989f-4a7c-8a08-1cb14b512135	1	0	0	0.004941701889038086	0.05763101577758789	0.07783913612365723	0.0551910400390625	0.05676078796386719	0.0015697479248046875	0	0	0.0001780219999999999	0	0	28	f	\\x02000000030000000000000001000000
\.
COPY public.task_group (trial_id, number, name, tasks, compute_seconds, longest_seconds, transfer_seconds, spill_seconds, output_bytes, source_file, source_line, source_kind) FROM stdin;
49	0	process	4	0.0806570053100586	0.020186662673950195	0	0	112	scalewatch_experiments/starter.py	10	sampled
49	1	merge	1	0.0201568603515625	0.0201568603515625	0.002931833267211914	0	28	scalewatch_experiments/starter.py	14	function
50	0	process	4	0.08078479766845703	0.020265579223632812	0	0	112	scalewatch_experiments/starter.py	9	function
50	1	merge	1	0.02022385597229004	0.02022385597229004	0	0	28	scalewatch_experiments/starter.py	14	function
51	0	process	4	0.08215808868408203	0.0214691162109375	0	0	112	scalewatch_experiments/starter.py	10	sampled
51	1	merge	1	0.020239830017089844	0.020239830017089844	0.0017235279083251953	0	28	scalewatch_experiments/starter.py	14	function
52	0	process	4	0.08098483085632324	0.020439624786376953	0	0	112	scalewatch_experiments/starter.py	10	sampled
52	1	merge	1	0.0202178955078125	0.0202178955078125	0.0016901493072509766	0	28	scalewatch_experiments/starter.py	14	function
53	0	process	4	0.08081746101379395	0.02021479606628418	0	0	112	scalewatch_experiments/starter.py	9	function
53	1	merge	1	0.0202333927154541	0.0202333927154541	0	0	28	scalewatch_experiments/starter.py	14	function
89	0	process	4	0.08083844184875488	0.020240068435668945	0	0	112	scalewatch_experiments/starter.py	9	function
89	1	merge	1	0.020214319229125977	0.020214319229125977	0.003401517868041992	0	28	scalewatch_experiments/starter.py	14	function
90	0	process	4	0.08120989799499512	0.020607471466064453	0	0	112	scalewatch_experiments/starter.py	9	function
90	1	merge	1	0.020200490951538086	0.020200490951538086	0.0015096664428710938	0	28	scalewatch_experiments/starter.py	14	function
91	0	process	4	0.08070087432861328	0.020214319229125977	0	0	112	scalewatch_experiments/starter.py	9	function
91	1	merge	1	0.020211458206176758	0.020211458206176758	0	0	28	scalewatch_experiments/starter.py	14	function
92	0	process	4	0.08081269264221191	0.020212888717651367	0	0	112	scalewatch_experiments/starter.py	9	function
92	1	merge	1	0.020226716995239258	0.020226716995239258	0	0	28	scalewatch_experiments/starter.py	14	function
93	0	process	4	0.08078765869140625	0.0202178955078125	0	0	112	scalewatch_experiments/starter.py	9	function
93	1	merge	1	0.020208120346069336	0.020208120346069336	0.0015697479248046875	0	28	scalewatch_experiments/starter.py	14	function
\.
COPY public.trace_summary (series_id, version, record) FROM stdin;
edfb65e5d654	1.0	{"form":3,"graph_alpha":0.2014747640212337,"by_workers":[{"workers":1,"wall":0.12048557099933532,"breakdown":{"submit":0.0051457881927490234,"compute":0.10100865364074707,"transfer":0.0,"spill":0.0,"idle_blocked":0.0,"idle_runnable":0.007834672927856445,"gather":0.006496456237982784},"trial":50,"work":0.10100865364074707,"span":0.04048943519592285,"parallelism":2.4946915942882377,"critical_path":[{"group":"process","seconds":0.020265579223632812},{"group":"merge","seconds":0.02022385597229004}],"scaled_speedup":null,"tasks":5,"workers_used":1,"scheduler_cpu":0.009743460000000037,"scheduler_seconds_per_task":0.0019486920000000075,"scheduler_saturates_at":10.366815652832432},{"workers":2,"wall":0.08631481600059487,"breakdown":{"submit":0.004591703414916992,"compute":0.05060136318206787,"transfer":0.0008450746536254883,"spill":0.0,"idle_blocked":0.013518929481506348,"idle_runnable":0.008397221565246582,"gather":0.008360523703231593},"trial":52,"work":0.10120272636413574,"span":0.04065752029418945,"parallelism":2.489151468949745,"critical_path":[{"group":"process","seconds":0.020439624786376953},{"group":"merge","seconds":0.0202178955078125}],"scaled_speedup":null,"tasks":5,"workers_used":2,"scheduler_cpu":0.00904062299999997,"scheduler_seconds_per_task":0.001808124599999994,"scheduler_saturates_at":11.172753652126342}],"findings":[{"pattern":"fan-in","group":"merge","seconds":0.01010894775390625,"move":"partition","evidence":"It takes in 4 results and runs alone for 20.2 ms. It runs the function at scalewatch_experiments/starter.py:14.","source":{"file":"scalewatch_experiments/starter.py","line":14,"kind":"function"}}],"warnings":[{"code":"overhead-dominates","message":"Only 0.2 of the fitted alpha of 0.47 is the graph's own. The rest belongs to the scheduler, the driver, transfers and contention.","remedy":"Where the findings blame the coordinator, measure a larger size."}],"accounts":[{"trial":50,"groups":{"process":{"seconds":0.08078479766845703,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":false},"merge":{"seconds":0.02022385597229004,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":true}},"overheads":{"submit":0.0051457881927490234,"idle_runnable":0.007834672927856445,"gather":0.006496456237982784}},{"trial":52,"groups":{"process":{"seconds":0.04054760932922363,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":false},"merge":{"seconds":0.02106297016143799,"transfer_seconds":0.0008450746536254883,"spill_seconds":0.0,"runs_alone":true}},"overheads":{"submit":0.004591703414916992,"idle_runnable":0.011752009391784668,"gather":0.008360523703231593}}]}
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
88	10	warm-up	failed	0	1	1	2	\N	240826e4b8e94459	2026-12-29 12:44:24.619163+00	0.005623890999231662	The command exited with 1.	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.10119390400086559	0.10119390400086559
49	5	warm-up	ok	0	1	1	2	0.08680208000077982	dfb8485e69cd49e1	2026-12-29 12:43:49.329153+00	0.08680208000077982	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	65773568	0.7142857142826208	0.13678581598343417	0.00959143200000001	0.005274705000000046	0.002140045166015625	0.0034782886505126953	0.008603334426879883	0.006979778136155801	1	0.004372835159301758	0.004372835159301758	\N	\N	0.23518150099971535	0.4703630019994307
50	5	timed	ok	1	1	1	1	0.12048557099933532	cfe3c84e2c06470d	2026-12-29 12:43:49.60242+00	0.12048557099933532	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	1	5	0	65708032	0.653846153843463	0.08381604948567714	0.009743460000000037	0.005014577999999936	0.0018780231475830078	0.0032677650451660156	0.006589651107788086	0.006496456237982784	1	0.0030431747436523438	0.0030431747436523438	\N	\N	0.17897400299989386	0.17897400299989386
51	5	timed	ok	1	2	1	2	0.09262711700012005	dd70d6a2f76f4b92	2026-12-29 12:43:49.830618+00	0.09262711700012005	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	65708032	0.7826086956487354	0.10074492457195608	0.011866123999999978	0.007924771999999969	0.003246307373046875	0.005094766616821289	0.011039972305297852	0.010870048366086849	1	0.007379055023193359	0.007379055023193359	\N	\N	0.17408539100051712	0.34817078200103424
52	5	timed	ok	2	1	1	2	0.08631481600059487	ccc6d891ec454faf	2026-12-29 12:43:50.070016+00	0.08631481600059487	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	65708032	0.7142857142894266	0.11332024207945403	0.00904062299999997	0.005174036999999965	0.0018033981323242188	0.0027883052825927734	0.007888555526733398	0.008360523703231593	1	0.005809783935546875	0.005809783935546875	\N	\N	0.1601856190000035	0.320371238000007
53	5	timed	ok	2	2	1	1	0.12294094299977587	cf29d9cddbfc4a62	2026-12-29 12:43:50.316398+00	0.12294094299977587	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	1	5	0	65712128	0.6538461538458848	0.047907725863198976	0.010170228999999975	0.00535377200000009	0.001985788345336914	0.00316619873046875	0.007618904113769531	0.006501600500996574	1	0.0061528682708740234	0.0061528682708740234	\N	\N	0.19070922900027654	0.19070922900027654
54	7	timed	ok	1	1	1	8	3.6	8479f75d081d435e	2026-12-29 12:43:58.243844+00	0.003069083000809769	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.0745379439995304	0.0745379439995304
55	6	timed	ok	1	1	1	8	1.6875	e7108f303f2343b0	2026-12-29 12:43:58.384098+00	0.004077102000337618	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.10156852599993726	0.10156852599993726
56	6	timed	ok	1	2	1	1	10	5cfbe4ab5ef54135	2026-12-29 12:43:58.538375+00	0.002675555000678287	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.043544264000047406	0.043544264000047406
57	7	timed	ok	1	2	1	1	12	882ae3b382664902	2026-12-29 12:43:58.643209+00	0.004126013000131934	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.044060199999876204	0.044060199999876204
58	6	timed	ok	1	3	1	2	5.25	26946fd70c1f4d0f	2026-12-29 12:43:58.770419+00	0.0026970349999828613	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.857142857139145	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.044364080000377726	0.044364080000377726
59	7	timed	ok	1	3	1	2	7.2	b02ed46205cc4c32	2026-12-29 12:43:58.85929+00	0.0030538340006387443	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04356849899977533	0.04356849899977533
60	7	timed	ok	2	1	1	1	12	d932b9f1123a4a69	2026-12-29 12:43:58.949944+00	0.0029099839994159993	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.046455159000288404	0.046455159000288404
61	6	timed	ok	2	1	1	1	10	9a95df1663d54392	2026-12-29 12:43:59.040964+00	0.0037665700001525693	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.045067879000271205	0.045067879000271205
62	7	timed	ok	2	2	1	2	7.2	aef4051ec5c64cb4	2026-12-29 12:43:59.130314+00	0.003003728999829036	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04381740500048181	0.04381740500048181
63	6	timed	ok	2	2	1	2	5.25	63de2316861b4e2a	2026-12-29 12:43:59.220159+00	0.0027279220003038063	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04163702900041244	0.04163702900041244
64	6	timed	ok	2	3	1	8	1.6875	5ec3549f87ac4131	2026-12-29 12:43:59.300865+00	0.0027294049996271497	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04051229000015155	0.04051229000015155
65	7	timed	ok	2	3	1	8	3.6	093a3292d7d64eec	2026-12-29 12:43:59.396653+00	0.0026934979996440234	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.042223747999742045	0.042223747999742045
66	6	timed	ok	3	1	1	1	10	5a50d6de893242e8	2026-12-29 12:43:59.480027+00	0.002836046000084025	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04623055799947906	0.04623055799947906
67	7	timed	ok	3	1	1	1	12	ec9709c29fab4d85	2026-12-29 12:43:59.576614+00	0.002949688000626338	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.8333333333282806	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.045774382999297814	0.045774382999297814
68	6	timed	ok	3	2	1	8	1.6875	cc08412fa328440c	2026-12-29 12:43:59.668588+00	0.0027405170003476087	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.047121147000325436	0.047121147000325436
69	7	timed	ok	3	2	1	8	3.6	58ff7374f59c4269	2026-12-29 12:43:59.762805+00	0.0027805720001197187	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04238895800062892	0.04238895800062892
70	6	timed	ok	3	3	1	2	5.25	471cb100d1aa4d3d	2026-12-29 12:43:59.853861+00	0.0029463330001817667	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04274462500052323	0.04274462500052323
71	7	timed	ok	3	3	1	2	7.2	ee1813770e3d43d9	2026-12-29 12:43:59.942231+00	0.0033026900000550086	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.044413042000087444	0.044413042000087444
72	8	timed	ok	1	1	1	8	2.025	6f42547544344fe9	2026-12-29 12:44:16.724343+00	0.0031473989993173745	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.07709557699945435	0.07709557699945435
73	9	timed	ok	1	1	1	8	3.6	4a2dc5bbfc364ebb	2026-12-29 12:44:16.851488+00	0.0034185070007879403	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.07626987999992707	0.07626987999992707
74	8	timed	ok	1	2	1	1	12	dfa7038ebf6a48b7	2026-12-29 12:44:16.974621+00	0.0032157469995581778	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04685568900004	0.04685568900004
75	9	timed	ok	1	2	1	1	12	9fa1d92776464760	2026-12-29 12:44:17.081791+00	0.0031546529999104678	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04651701500006311	0.04651701500006311
76	8	timed	ok	2	1	1	1	12	07c0c39f9d6243c1	2026-12-29 12:44:17.218384+00	0.0027194969998163288	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04632126799970138	0.04632126799970138
77	9	timed	ok	2	1	1	1	12	13c1f351696c4cd6	2026-12-29 12:44:17.32839+00	0.0031910210000205552	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.044634887000029266	0.044634887000029266
78	8	timed	ok	2	2	1	8	2.025	64ed534479054b02	2026-12-29 12:44:17.455274+00	0.00267329000052996	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.05379832200014789	0.05379832200014789
79	9	timed	ok	2	2	1	8	3.6	d8e17c1c7cc64fb0	2026-12-29 12:44:17.568656+00	0.0030966840004111873	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04675551199943584	0.04675551199943584
80	9	timed	ok	3	1	1	8	3.6	fa20e1b480fa4cd1	2026-12-29 12:44:17.695672+00	0.0028182219994050683	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04543707100037864	0.04543707100037864
81	8	timed	ok	3	1	1	8	2.025	72a2479ccf9641d5	2026-12-29 12:44:17.82417+00	0.0032329590003428166	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.8333333333333334	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04567613800008985	0.04567613800008985
82	9	timed	ok	3	2	1	1	12	50f94ba79c4d4c3c	2026-12-29 12:44:17.933304+00	0.002987799999573326	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.047548487999847566	0.047548487999847566
83	8	timed	ok	3	2	1	1	12	2398215fcd0c4fe3	2026-12-29 12:44:18.06069+00	0.0028176410005471553	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04533950800032471	0.04533950800032471
84	8	timed	ok	4	1	1	1	12	d91dd4d9c062483b	2026-12-29 12:44:18.169643+00	0.0028630659999180352	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.0454575890007618	0.0454575890007618
85	9	timed	ok	4	1	1	1	12	6ca60974e2864a20	2026-12-29 12:44:18.277844+00	0.005405701999734447	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04849932000070112	0.04849932000070112
86	8	timed	ok	4	2	1	8	2.025	c984b394ef604490	2026-12-29 12:44:18.408745+00	0.0031265400002666865	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.046931442000641255	0.046931442000641255
87	9	timed	ok	4	2	1	8	3.6	086d15a6b79c40c9	2026-12-29 12:44:18.525056+00	0.0031958299996404094	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.046442064000075334	0.046442064000075334
89	11	warm-up	ok	0	1	1	2	0.09039362100065773	43d8ecf419dd4970	2026-12-29 12:44:29.523317+00	0.09039362100065773	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	65654784	0.7142857142850956	0.13476738044596714	0.01095420800000002	0.005778882999999957	0.0025327205657958984	0.003292083740234375	0.009667634963989258	0.008069831404100114	1	0.007282733917236328	0.007282733917236328	\N	\N	0.2498217010006556	0.4996434020013112
90	11	timed	ok	1	1	1	2	0.08745900099984283	b4fa2f896502450c	2026-12-29 12:44:29.815239+00	0.08745900099984283	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	65478656	0.6842105263145297	0.12860061788516342	0.00894880099999995	0.005146525000000013	0.0022552013397216797	0.004099369049072266	0.009107589721679688	0.0076474279712783755	1	0.004406452178955078	0.004406452178955078	\N	\N	0.15530487100022583	0.31060974200045166
91	11	timed	ok	1	2	1	1	0.12387176799984445	1e9081ee8fab4dbc	2026-12-29 12:44:30.025666+00	0.12387176799984445	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	1	5	0	65478656	0.6666666666666667	0.0757259271094588	0.010154420999999969	0.005002445000000022	0.0018458366394042969	0.006592988967895508	0.009926795959472656	0.0066747312566803885	1	0.004303455352783203	0.004303455352783203	\N	\N	0.1848109230004411	0.1848109230004411
92	11	timed	ok	2	1	1	1	0.12086772700058646	56056704a29e4c0b	2026-12-29 12:44:30.297516+00	0.12086772700058646	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	1	5	0	65478656	0.6153846153843463	0.06488744380466106	0.010034838000000046	0.005234027999999946	0.001975536346435547	0.0030934810638427734	0.007162570953369141	0.006436107356421417	1	0.006073951721191406	0.006073951721191406	\N	\N	0.19087028100057069	0.19087028100057069
93	11	timed	ok	2	2	1	2	0.08630166099919734	9224d5eb52f04c9d	2026-12-29 12:44:30.574902+00	0.08630166099919734	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	65482752	0.7142857142826208	0.11565966944590711	0.009148703000000036	0.005462065000000016	0.0019338130950927734	0.0030078887939453125	0.007651567459106445	0.008462524875540112	1	0.006445169448852539	0.006445169448852539	\N	\N	0.16829635100020823	0.33659270200041647
94	12	warm-up	ok	0	1	1	2	200	929f353f64364adf	2026-12-29 12:45:04.87154+00	0.0032221000001300126	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.10222511600022699	0.10222511600022699
95	12	timed	ok	1	1	1	1	100	2ae321f140ad42f7	2026-12-29 12:45:05.007513+00	0.003366610000739456	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.044133557000350265	0.044133557000350265
96	12	timed	ok	1	2	1	2	200	b46ee0073dcc443d	2026-12-29 12:45:05.101347+00	0.003074723000281665	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.047397845999512356	0.047397845999512356
97	13	warm-up	ok	0	1	1	2	200	2bd0bc9c9542429b	2026-12-29 12:45:08.710628+00	0.00350187299954996	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.09959790199991403	0.09959790199991403
98	13	timed	ok	1	1	1	1	100	5ef571de40294371	2026-12-29 12:45:08.843738+00	0.004000808999990113	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04955542000061541	0.04955542000061541
99	13	timed	ok	1	2	1	2	200	71a876f2a8fb4199	2026-12-29 12:45:08.9386+00	0.003530697999849508	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.04352638000000297	0.04352638000000297
\.
COPY public.version (id, service_id, label, released_at, candidate, appearance, "position", commit_hash, grew_from) FROM stdin;
1	1	1.0	2026-01-01 00:00:00+00	f	1	1	\N	\N
2	1	1.1	2026-02-01 00:00:00+00	f	2	2	\N	\N
3	1	1.2	2026-03-01 00:00:00+00	f	3	3	\N	\N
4	1	pr-7	\N	t	4	\N	\N	\N
5	2	1.0	\N	f	1	1	\N	\N
6	3	v1	2026-01-01 00:00:00+00	f	1	1	5b1746461c4c94c2ac9c39f2637a8713c3494c65	\N
7	3	v2	2026-01-01 00:00:00+00	f	2	2	7f59dbe4df3a847a87b9c62c35138655195f7e8a	v1
8	3	66d674d170	\N	t	3	\N	66d674d1703570880acc795684f831a903faf81a	v1
9	3	7f59dbe4df	\N	t	4	\N	7f59dbe4df3a847a87b9c62c35138655195f7e8a	v2
10	4	1.1	\N	f	1	1	\N	\N
11	2	1.1	\N	f	2	2	\N	\N
12	5	1.0	\N	f	1	1	\N	\N
13	5	1.1	\N	f	2	2	\N	\N
\.
SELECT pg_catalog.setval('public.bisect_visit_id_seq', 6, true);
SELECT pg_catalog.setval('public.mark_id_seq', 4, true);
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
