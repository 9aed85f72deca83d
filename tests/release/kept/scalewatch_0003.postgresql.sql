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
    slot integer,
    candidate boolean DEFAULT false NOT NULL,
    is_current boolean DEFAULT true NOT NULL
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
    sweep.is_current AS current_sweep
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
    sweep.is_current AS current_sweep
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
scalewatch_0003
\.
COPY public.drift (service_id, method, briefs, record) FROM stdin;
1	2.2 forms 2 2	[{"experiment":"imported","series":"68784686e17f","current":true,"status":"stable","measured_at":"2026-12-27T13:07:26.290423Z","metric":"time","unit":"s","alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"trend":[0.04886813668313746,0.14779567362316362],"ceiling":{"value":6.749426260308493,"low":6.596455770529642,"high":6.907908122203397},"currency":null,"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.04886813668313746,"after":0.14779567362316362,"change":{"value":0.09892753694002615,"low":0.08869225140590642,"high":0.1043935687293934},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","branch":false,"effect":{"workers":8,"time_change":{"value":0.5139360488320839,"low":0.49146491112196194,"high":0.5367457476616943},"ceiling_before":20.296856200422912,"ceiling_after":6.749426260308493,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":16.871329401030565,"value_after":25.54211377194078,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-03-01T00:00:00Z","sweeps_before":[2],"sweeps_after":[3],"cause":null}],"breaks":[],"warnings":[],"basis":{"newest":"1.2","dated":"2026-03-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true}}]	[{"service":"simulated é","experiment":"imported","series":{"service":"simulated é","experiment":"imported","environment":"imported","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-27T13:07:26.290423Z","metric":"time","unit":"s","currency":null,"status":"stable","current":true,"versions":[{"version":"1.1","released_at":"2026-02-01T00:00:00Z","measured_at":"2026-12-27T13:07:26.290423Z","sweeps":[2],"current_sweeps":[2],"predecessor":null,"branch":false,"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.04886813668313746,"low":0.04518729765024756,"high":0.05053374043704139},"beta":{"value":0.00005986150386249993,"low":0.0,"high":0.0005762860936008308},"speed":{"value":100.28711466587468,"low":100.06740614974471,"high":100.5073055751626},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":20.296856200422912,"low":19.81638156401436,"high":20.798535846068347},"peak":null},{"version":"1.2","released_at":"2026-03-01T00:00:00Z","measured_at":"2026-12-27T13:07:26.290423Z","sweeps":[3],"current_sweeps":[3],"predecessor":"1.1","branch":false,"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"beta":{"value":0.00005158452772647446,"low":0.0,"high":0.0013860291741598606},"speed":{"value":100.32765281636186,"low":99.68278113983465,"high":100.97669632150816},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":6.749426260308493,"low":6.596455770529642,"high":6.907908122203397},"peak":null}],"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.04886813668313746,"after":0.14779567362316362,"change":{"value":0.09892753694002615,"low":0.08869225140590642,"high":0.1043935687293934},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","branch":false,"effect":{"workers":8,"time_change":{"value":0.5139360488320839,"low":0.49146491112196194,"high":0.5367457476616943},"ceiling_before":20.296856200422912,"ceiling_after":6.749426260308493,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":16.871329401030565,"value_after":25.54211377194078,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-03-01T00:00:00Z","sweeps_before":[2],"sweeps_after":[3],"cause":null}],"checks":[],"breaks":[],"marks":[{"action":"exclude","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.0","sweep":1,"reason":"a noisy host","marked_at":"2026-12-27T13:07:33.247143Z"},{"action":"accept","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.2","sweep":null,"reason":"planned","marked_at":"2026-12-27T13:07:35.636375Z"}],"warnings":[],"basis":{"newest":"1.2","dated":"2026-03-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true}}]
3	2.2 forms 2 2	[{"experiment":"failing","series":"13b279bf3e30","current":true,"status":"unknown","measured_at":null,"metric":"time","unit":"s","alpha":{"value":null,"low":null,"high":null},"trend":[],"ceiling":null,"currency":null,"changes":[],"breaks":[],"warnings":[{"code":"trials-failed","message":"Version 1.1 has no successful trial.","remedy":"Mend the failure, and measure it again."}],"basis":{"newest":null,"dated":"2026-12-27T13:07:57.780736Z","failed_check":null,"is_in_doubt":true,"is_comparable":false}}]	[{"service":"simulated-failure","experiment":"failing","series":{"service":"simulated-failure","experiment":"failing","environment":"simulated","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s"},"measured_at":null,"metric":"time","unit":"s","currency":null,"status":"unknown","current":true,"versions":[],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"trials-failed","message":"Version 1.1 has no successful trial.","remedy":"Mend the failure, and measure it again."}],"basis":{"newest":null,"dated":"2026-12-27T13:07:57.780736Z","failed_check":null,"is_in_doubt":true,"is_comparable":false}}]
2	2.2 forms 2 2	[{"experiment":"tasks","series":"edfb65e5d654","current":true,"status":"stable","measured_at":"2026-12-27T13:08:05.894810Z","metric":"time","unit":"s","alpha":{"value":0.40467727863130204,"low":0.1909618314882456,"high":0.6567655368489385},"trend":[0.46064902330661445,0.40467727863130204],"ceiling":{"value":2.4711048848163557,"low":1.522613389243669,"high":5.236648560639479},"currency":null,"changes":[],"breaks":[],"warnings":[],"basis":{"newest":"1.1","dated":"2026-12-27T13:08:05.894810Z","failed_check":null,"is_in_doubt":false,"is_comparable":true}}]	[{"service":"simulated-tasks","experiment":"tasks","series":{"service":"simulated-tasks","experiment":"tasks","environment":"simulated","mode":"strong","size":4.0,"params":{"seconds_per_item":0.02},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-27T13:08:05.894810Z","metric":"time","unit":"s","currency":null,"status":"stable","current":true,"versions":[{"version":"1.0","released_at":null,"measured_at":"2026-12-27T13:07:41.426959Z","sweeps":[5],"current_sweeps":[5],"predecessor":null,"branch":false,"workers":[1,2],"law":"amdahl","alpha":{"value":0.46064902330661445,"low":0.4378766627294581,"high":0.4837820861891907},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.13696271008600566,"low":0.1328708856438954,"high":0.14118054427949162},"scheduler_seconds_per_task":{"value":0.004092286643662902,"low":0.0032871706430959136,"high":0.005094597084296587},"ceiling":{"value":2.170850147085596,"low":2.0670463593993724,"high":2.2837481078955095},"peak":null},{"version":"1.1","released_at":null,"measured_at":"2026-12-27T13:08:05.894810Z","sweeps":[7],"current_sweeps":[7],"predecessor":"1.0","branch":false,"workers":[1,2],"law":"amdahl","alpha":{"value":0.40467727863130204,"low":0.1909618314882456,"high":0.6567655368489385},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.1422210095840589,"low":0.10169541722052557,"high":0.19889603799202982},"scheduler_seconds_per_task":{"value":0.003961899663282871,"low":0.003759138061800128,"high":0.004175597885437683},"ceiling":{"value":2.4711048848163557,"low":1.522613389243669,"high":5.236648560639479},"peak":null}],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[],"basis":{"newest":"1.1","dated":"2026-12-27T13:08:05.894810Z","failed_check":null,"is_in_doubt":false,"is_comparable":true}}]
\.
COPY public.fit (series_id, version_id, method, measured_at, trials, min_workers, max_workers, law, warnings, amdahl_alpha, amdahl_alpha_low, amdahl_alpha_high, ceiling, ceiling_low, ceiling_high, usl_alpha, usl_alpha_low, usl_alpha_high, usl_beta, usl_beta_low, usl_beta_high, peak, peak_low, peak_high, single_worker, single_worker_low, single_worker_high, record) FROM stdin;
68784686e17f	2	1002	2026-12-27 13:07:26.290423+00	12	1	8	usl		0.049268713840479574	0.048080307546698536	0.05046329960742955	20.296856200422912	19.81638156401436	20.798535846068347	0.04886813668313746	0.04518729765024756	0.05053374043704139	5.986150386249993e-05	0	0.0005762860936008308	126.05107502701578	40.71003051850782	\N	100.28711466587468	100.06740614974471	100.5073055751626	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.17294146759635,100.45370406767017,100.18245244038002],"outliers":[],"typical":{"value":100.26943364781853,"low":100.02814344734927,"high":100.51130589408845},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[52.71611837567378,52.61730418056063,52.577266582978154],"outliers":[],"typical":{"value":52.636824924425476,"low":52.4506319998952,"high":52.823678809631026},"speedup":{"value":1.9049293682090942,"low":1.8967840813709336,"high":1.9131096330388604},"efficiency":{"value":0.9524646841045471,"low":0.9483920406854668,"high":0.9565548165194302},"karp_flatt":{"value":0.04990769389013394,"low":0.04541839393862612,"high":0.05441627206954691}},{"workers":4,"values":[28.797539590995854,28.672916494312677,28.75408598751458],"outliers":[],"typical":{"value":28.741536872853928,"low":28.591915769720302,"high":28.891940941168453},"speedup":{"value":3.4886594301267837,"low":3.4686620735864007,"high":3.5087720744236908},"efficiency":{"value":0.8721648575316959,"low":0.8671655183966002,"high":0.8771930186059227},"karp_flatt":{"value":0.048857407849126476,"low":0.04666665100658163,"high":0.05106079473309485}},{"workers":8,"values":[16.765403549846937,16.924103142308066,16.921192013916464],"outliers":[],"typical":{"value":16.871329401030565,"low":16.741055222625146,"high":17.002617336414467},"speedup":{"value":5.943185107967467,"low":5.895137213422681,"high":5.991624613442856},"efficiency":{"value":0.7428981384959333,"low":0.7368921516778352,"high":0.748953076680357},"karp_flatt":{"value":0.049439937259884346,"low":0.04788530457406294,"high":0.05100724086830514}}],"amdahl":{"alpha":{"value":0.049268713840479574,"low":0.048080307546698536,"high":0.05046329960742955},"ceiling":{"value":20.296856200422912,"low":19.81638156401436,"high":20.798535846068347},"single_worker":{"value":100.27725937990913,"low":100.08717038380335,"high":100.46770939957368},"band":{"log_t1":4.607938943238819,"spread":[3.6002524670193925e-6,-1.2022980778644232e-6,0.0,-1.2022980778644232e-6,1.4199681420985517e-6,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.04886813668313746,"low":0.04518729765024756,"high":0.05053374043704139},"beta":{"value":0.00005986150386249993,"low":0.0,"high":0.0005762860936008308},"peak":{"value":126.05107502701578,"low":40.71003051850782,"high":null},"single_worker":{"value":100.28711466587468,"low":100.06740614974471,"high":100.5073055751626},"band":{"log_t1":4.608037218777737,"spread":[4.810119088472444e-6,-4.293200836177495e-6,4.3742468142496204e-7,-4.293200836177495e-6,0.000013548575986045888,-1.784032151575115e-6,4.3742468142496204e-7,-1.784032151575115e-6,2.666943568864034e-7]}},"forecasts":[],"warnings":[],"sweeps":[2],"earlier_sweeps":0}
68784686e17f	3	1002	2026-12-27 13:07:26.290423+00	12	1	8	usl		0.14816074158491413	0.14476162425869565	0.15159655954453677	6.749426260308493	6.596455770529642	6.907908122203397	0.14779567362316362	0.13769682051501606	0.15183658039470976	5.158452772647446e-05	0	0.0013860291741598606	128.53225824342024	24.93540972003367	\N	100.32765281636186	99.68278113983465	100.97669632150816	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.09457138145362,100.90391454613416,100.14070423054527],"outliers":[],"typical":{"value":100.37474618497266,"low":99.65209528472701,"high":101.10263756031455},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[57.349906061953824,57.82989041187007,57.34099618598961],"outliers":[],"typical":{"value":57.503752477325214,"low":57.00374741872964,"high":58.00814330124223},"speedup":{"value":1.7455338453703917,"low":1.7258602846782694,"high":1.765431670444598},"efficiency":{"value":0.8727669226851958,"low":0.8629301423391347,"high":0.882715835222299},"karp_flatt":{"value":0.14578127791937034,"low":0.13286740771809624,"high":0.15884235691351756}},{"workers":4,"values":[36.17520949242554,36.19106507074989,36.42761783041952],"outliers":[],"typical":{"value":36.26386368868165,"low":35.88487303338529,"high":36.64685697530036},"speedup":{"value":2.767899941569125,"low":2.732831039202031,"high":2.8034188636760398},"efficiency":{"value":0.6919749853922813,"low":0.6832077598005077,"high":0.7008547159190099},"karp_flatt":{"value":0.14837964816175112,"low":0.14227641254137802,"high":0.154561203213887}},{"workers":8,"values":[25.31408855295978,25.72433601215894,25.585240819132792],"outliers":[],"typical":{"value":25.54211377194078,"low":25.21755554251803,"high":25.870849172465956},"speedup":{"value":3.9297744533280983,"low":3.87247446070765,"high":3.987922298965427},"efficiency":{"value":0.4912218066660123,"low":0.4840593075884562,"high":0.49849028737067835},"karp_flatt":{"value":0.14796289183702774,"low":0.14372244851394037,"high":0.15226607989183272}}],"amdahl":{"alpha":{"value":0.14816074158491413,"low":0.14476162425869565,"high":0.15159655954453677},"ceiling":{"value":6.749426260308493,"low":6.596455770529642,"high":6.907908122203397},"single_worker":{"value":100.317125519767,"low":99.77051006779872,"high":100.86673572892482},"band":{"log_t1":4.608336423361732,"spread":[0.00002985282646287136,-0.000012620155097448588,0.0,-0.000012620155097448588,0.000011682490914796958,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"beta":{"value":0.00005158452772647446,"low":0.0,"high":0.0013860291741598606},"peak":{"value":128.53225824342024,"low":24.93540972003367,"high":null},"single_worker":{"value":100.32765281636186,"low":99.68278113983465,"high":100.97669632150816},"band":{"log_t1":4.608441358029774,"spread":[0.0000415818973726419,-0.00004023299879866446,3.6436463427932056e-6,-0.00004023299879866446,0.000103049443823697,-0.000012670688570278689,3.6436463427932056e-6,-0.000012670688570278689,1.7902172981696373e-6]}},"forecasts":[],"warnings":[],"sweeps":[3],"earlier_sweeps":0}
68784686e17f	4	1002	2026-12-27 13:07:30.34983+00	12	1	8	usl		0.29851617959039	0.2910810733090635	0.3060968929601338	3.349902177403427	3.2669394005585035	3.4354689868077473	0.2969918716327311	0.275275576911974	0.3066102265024128	0.00016321668700512137	0	0.002332069830836148	65.6293184374968	17.60833494317464	\N	100.18825849782759	98.42906670722468	101.97889177070455	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[101.02568400525979,99.77393127506457,99.56832785604433],"outliers":[],"typical":{"value":100.11755387343594,"low":97.99907991597576,"high":102.28182348440924},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[64.17469311471977,64.92996867516491,66.08899662900531],"outliers":[],"typical":{"value":65.04971708718212,"low":63.9881047155389,"high":66.12894243287163},"speedup":{"value":1.5390928409304927,"low":1.4981167120609524,"high":1.58118973904559},"efficiency":{"value":0.7695464204652464,"low":0.7490583560304762,"high":0.790594869522795},"karp_flatt":{"value":0.29946676822358276,"low":0.26487033820950856,"high":0.33500947149078186}},{"workers":4,"values":[47.59940233990616,47.02266786272657,47.55365460116982],"outliers":[],"typical":{"value":47.394243465305514,"low":46.816933996373315,"high":47.978671858833344},"speedup":{"value":2.112441228157297,"low":2.0610067828040646,"high":2.1651592705325617},"efficiency":{"value":0.5281103070393243,"low":0.5152516957010161,"high":0.5412898176331404},"karp_flatt":{"value":0.29784793484159855,"low":0.28247971630221375,"high":0.3135996823451941}},{"workers":8,"values":[38.640150635412404,38.705089147566476,38.6817379795065],"outliers":[],"typical":{"value":38.67565384242806,"low":38.32206537395727,"high":39.03250478654612},"speedup":{"value":2.588645411951762,"low":2.5290888231476316,"high":2.6496044771092415},"efficiency":{"value":0.32358067649397027,"low":0.31613610289345395,"high":0.3312005596386552},"karp_flatt":{"value":0.29863134281207143,"low":0.288474081380528,"high":0.30902779388255436}}],"amdahl":{"alpha":{"value":0.29851617959039,"low":0.2910810733090635,"high":0.3060968929601338},"ceiling":{"value":3.349902177403427,"low":3.2669394005585035,"high":3.4354689868077473},"single_worker":{"value":100.11242631327478,"low":98.76254777754053,"high":101.48075487993917},"band":{"log_t1":4.606293817610322,"spread":[0.0001842902850864828,-0.00009302405200768707,0.0,-0.00009302405200768707,0.00005638799735038653,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.2969918716327311,"low":0.275275576911974,"high":0.3066102265024128},"beta":{"value":0.00016321668700512137,"low":0.0,"high":0.002332069830836148},"peak":{"value":65.6293184374968,"low":17.60833494317464,"high":null},"single_worker":{"value":100.18825849782759,"low":98.42906670722468,"high":101.97889177070455},"band":{"log_t1":4.607051001124171,"spread":[0.00031381581556701323,-0.00031418587957474396,0.00002227764147154978,-0.00031418587957474396,0.00048316474833680725,-0.00004486361770910601,0.00002227764147154978,-0.00004486361770910601,4.805593513538047e-6]}},"forecasts":[],"warnings":[],"sweeps":[4],"earlier_sweeps":0}
edfb65e5d654	5	1002	2026-12-27 13:07:41.426959+00	4	1	2	amdahl	few-points,few-repeats	0.46064902330661445	0.4378766627294581	0.4837820861891907	2.170850147085596	2.0670463593993724	2.2837481078955095	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.13696271008600566	0.1328708856438954	0.14118054427949162	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.13669794100133004,0.13722799199967994],"outliers":[],"typical":{"value":0.13696271008600566,"low":0.13275200964611392,"high":0.1413069678124633},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.09971046400096384,0.10034499100038374],"outliers":[],"typical":{"value":0.10002722435827559,"low":0.09682892891197198,"high":0.10333116068976492},"speedup":{"value":1.3692543301555113,"low":1.3479055371440845,"high":1.390941255885059},"efficiency":{"value":0.6846271650777557,"low":0.6739527685720422,"high":0.6954706279425295},"karp_flatt":{"value":0.4606490233066143,"low":0.43787524565686686,"high":0.4837835032843327}}],"amdahl":{"alpha":{"value":0.46064902330661445,"low":0.4378766627294581,"high":0.4837820861891907},"ceiling":{"value":2.170850147085596,"low":2.0670463593993724,"high":2.2837481078955095},"single_worker":{"value":0.13696271008600566,"low":0.1328708856438954,"high":0.14118054427949162},"band":{"log_t1":-1.9880465793574462,"spread":[0.0009199590999824353,-0.00012121198326282633,0.0,-0.00012121198326282633,0.0005268486612312925,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"sweeps":[5],"earlier_sweeps":0}
edfb65e5d654	7	1002	2026-12-27 13:08:05.89481+00	4	1	2	amdahl	few-points,few-repeats	0.40467727863130204	0.1909618314882456	0.6567655368489385	2.4711048848163557	1.522613389243669	5.236648560639479	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.1422210095840589	0.10169541722052557	0.19889603799202982	{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.14661069199974008,0.1379627589994925],"outliers":[],"typical":{"value":0.14222100958405887,"low":0.1007900561141093,"high":0.20068265012382977},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.10164139600055933,0.09816349599896057],"outliers":[],"typical":{"value":0.09988731035336608,"low":0.06989291955227668,"high":0.14275372718071935},"speedup":{"value":1.4238145874679284,"low":1.2071752252367207,"high":1.6793319951450583},"efficiency":{"value":0.7119072937339642,"low":0.6035876126183604,"high":0.8396659975725291},"karp_flatt":{"value":0.4046772786313022,"low":0.1909497382185248,"high":0.6567603096789951}}],"amdahl":{"alpha":{"value":0.40467727863130204,"low":0.1909618314882456,"high":0.6567655368489385},"ceiling":{"value":2.4711048848163557,"low":1.522613389243669,"high":5.236648560639479},"single_worker":{"value":0.1422210095840589,"low":0.10169541722052557,"high":0.19889603799202982},"band":{"log_t1":-1.950373025803129,"spread":[0.1124931686431796,-0.01286018851459245,0.0,-0.01286018851459245,0.053754935288910816,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"sweeps":[7],"earlier_sweeps":0}
411d65fe3281	8	1002	2026-12-27 13:08:50.971658+00	2	1	2	amdahl	few-points,few-repeats	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"metric":"throughput","unit":"rows/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[200.0],"outliers":[],"typical":{"value":199.99999999999991,"low":null,"high":null},"speedup":{"value":2.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":{"value":0.0,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.0,"low":null,"high":null},"ceiling":{"value":null,"low":null,"high":null},"single_worker":{"value":null,"low":null,"high":null},"band":{"log_t1":-4.605170185988091,"spread":null}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"sweeps":[8],"earlier_sweeps":0}
411d65fe3281	9	1002	2026-12-27 13:08:57.169455+00	2	1	2	amdahl	few-points,few-repeats	0	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"metric":"throughput","unit":"rows/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[200.0],"outliers":[],"typical":{"value":199.99999999999991,"low":null,"high":null},"speedup":{"value":2.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":{"value":0.0,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.0,"low":null,"high":null},"ceiling":{"value":null,"low":null,"high":null},"single_worker":{"value":null,"low":null,"high":null},"band":{"log_t1":-4.605170185988091,"spread":null}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"sweeps":[9],"earlier_sweeps":0}
\.
COPY public.lease (id, resource, system, pid, born, expires_at) FROM stdin;
ce428b402e27444a85b211a1d373350e	simulated	simulated-host	1000	1	2200-01-01 00:00:00+00
\.
COPY public.mark (id, action, series_id, version_id, sweep_id, reason, marked_at) FROM stdin;
1	exclude	68784686e17f	1	1	a noisy host	2026-12-27 13:07:33.247143+00
2	accept	68784686e17f	3	\N	planned	2026-12-27 13:07:35.636375+00
\.
COPY public.offload (id, service, experiment, version, record) FROM stdin;
1	simulated-gpu	offloaded	1.1	{"form":1,"service":"simulated-gpu","experiment":"offloaded","version":"1.1","measured_at":"2026-12-27T13:08:44.290545Z","workers":1,"cpu_environment":"simulated","gpu_environment":"simulated, Simulated GPU","speedup":{"value":3.7110489263558732,"low":3.124884854858021,"high":4.4071653111944205},"verdict":"worthwhile","break_even_size":{"value":21.875986014666886,"low":null,"high":55.63058998796489},"startup_seconds":1.0003338767960652,"currency":null,"sizes":[{"size":10,"cpu_seconds":{"value":0.027817537251013245,"low":0.013463218239080707,"high":0.05747625604592049},"gpu_seconds":{"value":0.03838251620298415,"low":0.037805268195051756,"high":0.03896857820109756},"compute":{"value":0.02156066775891428,"low":0.021469977174558303,"high":0.021651741426215527},"transfer":{"value":0.0,"low":0.0,"high":0.0},"setup":{"value":0.016821830214793748,"low":0.016338168957046643,"high":0.017319809369048138},"overhead":{"value":0.016821830214793748,"low":0.016338168957046643,"high":0.017319809369048138},"factor":{"value":1.2901983167711517,"low":0.6244265520953908,"high":2.665824653056742},"speedup":{"value":0.724745014211718,"low":0.35070886234533566,"high":1.4976962147809523},"agree":true,"verdict":"not worthwhile","cpu_cost":null,"gpu_cost":null,"groups":[{"group":"solve","factor":{"value":0.48325855750420194,"low":0.45384307436658444,"high":0.5145805821251881},"speedup":{"value":0.7137477251636333,"low":0.5696106592805039,"high":0.8943579388415036}}]},{"size":200,"cpu_seconds":{"value":0.21712763881256072,"low":0.2073465760640794,"high":0.2273700990449347},"gpu_seconds":{"value":0.05850842797315874,"low":0.04957804715486253,"high":0.06904741796701767},"compute":{"value":0.0406188817728343,"low":0.04018198611508971,"high":0.04106052776360647},"transfer":{"value":0.0,"low":0.0,"high":0.0},"setup":{"value":0.017879683411732922,"low":0.0106588055546605,"high":0.02999239241811835},"overhead":{"value":0.017879683411732922,"low":0.0106588055546605,"high":0.02999239241811835},"factor":{"value":5.345485383543339,"low":5.098299498034802,"high":5.604655826259274},"speedup":{"value":3.7110489263558732,"low":3.124884854858021,"high":4.4071653111944205},"agree":true,"verdict":"worthwhile","cpu_cost":null,"gpu_cost":null,"groups":[{"group":"solve","factor":{"value":4.934467157407626,"low":4.887298025829588,"high":4.98209153582391},"speedup":{"value":3.788637108253848,"low":3.343133057383787,"high":4.2935087810327275}}]}],"forecasts":[],"warnings":[{"code":"few-points","message":"A break-even size needs three sizes to be trusted.","remedy":"Repeat --size."}]}
\.
COPY public.roofline (id, environment, service, experiment, record) FROM stdin;
1	simulated	simulated-tasks	tasks	{"form":1,"environment":"simulated","measured_at":"2026-12-27T13:08:34.007637Z","roofs":[{"unit":"core","name":"one core","flops":{"float64":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0},"float32":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0}},"bandwidth":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0},"host_to_device":null},{"unit":"host","name":"host of 8 cores","flops":{"float64":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"float32":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0}},"bandwidth":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0},"host_to_device":null}],"workloads":[{"service":"simulated-tasks","experiment":"tasks","version":"1.1","size":4,"dtype":"float64","intensity":0.01,"ridge":{"value":1.0,"low":0.5,"high":2.0},"bound":"memory-bound","flops_per_second":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"attainable":{"value":100000000.0,"low":50000000.0,"high":200000000.0},"saturates_at":{"value":0.01,"low":0.005,"high":0.02},"workers_per_host":8}],"warnings":[{"code":"above-roof","message":"The workload ran faster than its roof allows: its data fits a cache, or its declared work is too high.","remedy":"Check workload.flops and workload.bytes, or raise size."}]}
\.
COPY public.schedule_alert (id, subject, route, service, experiment, title, body, raised_at, next_at, attempts, sent_at) FROM stdin;
2	failed 0 simulated-failure / failing	ad0a925d	simulated-failure	failing	simulated-failure / failing failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.\nhttp://127.0.0.1:8501/runs	2026-12-27 13:07:59.28902+00	2026-12-27 13:08:00.512764+00	1	2026-12-27 13:07:59.512764+00
1	failed 0 simulated-failure / failing	44c51873	simulated-failure	failing	simulated-failure / failing failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.\nhttp://127.0.0.1:8501/runs	2200-01-01 00:00:00+00	2200-01-01 00:00:00+00	4	\N
\.
COPY public.schedule_entry (key, folder, file, service, experiment, cron, timezone, grace, fault, listed_at) FROM stdin;
["simulated-failure", "failing"]	folder/nightly	folder/nightly/failing.toml	simulated-failure	failing	0 3 * * *	UTC	3600	\N	2200-01-01 00:00:00+00
"folder/nightly/invalid.toml"	folder/nightly	folder/nightly/invalid.toml	\N	\N	\N	UTC	0	folder/nightly/invalid.toml is not valid TOML: Invalid value (at end of document).	2200-01-01 00:00:00+00
["simulated-tasks", "tasks"]	folder/nightly	folder/nightly/tasks.toml	simulated-tasks	tasks	0 2 * * *	UTC	3600	\N	2200-01-01 00:00:00+00
\.
COPY public.schedule_slot (id, service, experiment, due_at, started_at, status, error, lease) FROM stdin;
1	simulated-failure	failing	2026-12-27 13:07:51.731956+00	2026-12-27 13:07:51.731956+00	failed	1 trial failed (the warm-up of 1.1 at 2 workers).\nThe command exited with 1.	0653e7ff6ae3447d918c293e532fe861
2	simulated-tasks	tasks	2026-12-27 13:07:51.731956+00	2026-12-27 13:07:59.271439+00	complete	\N	5fa8af4cb7f5465ab3ae59e90024648b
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
COPY public.sweep (id, uid, series_id, version_id, status, started_at, finished_at, error, excluded, experiment, rounds, hardware, libraries, startup_seconds, code, stop, lease, slot, candidate, is_current) FROM stdin;
2	c32cab07ef764185b71ca50a492d0e8b	68784686e17f	2	complete	2026-12-27 13:07:26.290423+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	t
3	4c360bbc815a4f279e35ce0f2996c7fc	68784686e17f	3	complete	2026-12-27 13:07:26.290423+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	t
4	6714bfd9e353468d8d09aed18aac7674	68784686e17f	4	complete	2026-12-27 13:07:30.34983+00	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	t	t
1	c9ad31f135c7465c973d4d97924352c6	68784686e17f	1	complete	2026-12-27 13:07:26.290423+00	\N	\N	a noisy host	\N	\N	\N	\N	\N	\N	\N	\N	\N	f	f
6	60605b06a85a45748f04d4e5ec2be931	13b279bf3e30	6	failed	2026-12-27 13:07:57.780736+00	2026-12-27 13:07:58.242848+00	The command exited with 1.	\N	{"service": "simulated-failure", "name": "failing", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "false {workers}", "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 3 * * *", "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[1, 2], [2, 1]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	1.3991680460003408	e3b0c44298fc1c14	\N	0653e7ff6ae3447d918c293e532fe861	1	f	t
5	053d4e688ff2413e80e4ed545ffceefc	edfb65e5d654	5	complete	2026-12-27 13:07:41.426959+00	2026-12-27 13:07:43.625182+00	\N	\N	{"service": "simulated-tasks", "name": "tasks", "owner": "nobody", "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": "1e9 * size", "bytes": "1e11 * size", "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	1.7767558000014105	e3b0c44298fc1c14	done	e0184b38c71b4f41877bb2abc8aab80c	\N	f	t
7	efa6b90c5ee14ad49b3d3564fed83186	edfb65e5d654	7	complete	2026-12-27 13:08:05.89481+00	2026-12-27 13:08:08.175901+00	\N	\N	{"service": "simulated-tasks", "name": "tasks", "owner": "nobody", "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": "1e9 * size", "bytes": "1e11 * size", "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	2.216071216000273	e3b0c44298fc1c14	done	5fa8af4cb7f5465ab3ae59e90024648b	2	f	t
8	282afe9150314e18b13833ac51bb83f7	411d65fe3281	8	interrupted	2026-12-27 13:08:50.971658+00	\N	\N	\N	{"service": "simulated-stall", "name": "stalling", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh stall.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "throughput", "pattern": "(.+)", "unit": "rows/s"}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	1.3072152300010202	9cbba14bfc937631	\N	c8283cfc71b341c1977cc51a26f28c8a	\N	f	t
9	c86b7ac0391c4222998a62c8dab02f00	411d65fe3281	9	running	2026-12-27 13:08:57.169455+00	\N	\N	\N	{"service": "simulated-stall", "name": "stalling", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh stall.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "throughput", "pattern": "(.+)", "unit": "rows/s"}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}	[[2, 1], [1, 2]]	{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}	{"dask": "2026.11.0", "distributed": "2026.11.0"}	1.452806157998566	9cbba14bfc937631	\N	ce428b402e27444a85b211a1d373350e	\N	f	t
\.
COPY public.task (trial_id, number, key, group_number, worker, thread, submitted, start, stop, transfer_start, transfer_stop, transfer_seconds, spill_read_seconds, spill_write_seconds, cpu_seconds, lock_seconds, gc_seconds, output_bytes, failed, dependencies) FROM stdin;
55	0	process-6f18f32f-6ab1-42af-94b3-a3c26afa0a4f	0	0	0	0.013006448745727539	0.0186920166015625	0.038928985595703125	\N	\N	0	0	0	0.00023008900000000005	0	0	28	f	\\x
55	1	process-bd76f521-aeb0-4e79-afae-488788a24280	0	1	0	0.013006448745727539	0.01810741424560547	0.03843235969543457	\N	\N	0	0	0	0.000342106	0	0	28	f	\\x
55	2	process-e297f83f-9de4-4562-9c46-eb10a886626a	0	0	0	0.013006448745727539	0.04066920280456543	0.060982704162597656	\N	\N	0	0	0	0.000322363	0	0	28	f	\\x
55	3	process-4f12668e-865b-4493-b869-abaf6fc4d8eb	0	1	0	0.013006448745727539	0.042946815490722656	0.06372761726379395	\N	\N	0	0	0	0.0007909050000000001	0	0.00046634699901915155	28	f	\\x
55	4	merge-34d0517f-e06a-4cc4-a421-b8d329db1360	1	0	0	0.013006448745727539	0.0774693489074707	0.0978541374206543	0.06963658332824707	0.07538986206054688	0.005753278732299805	0	0	0.0003863450000000002	0	0	28	f	\\x03000000020000000000000001000000
56	0	process-27d79322-dab1-4842-8033-3b240f134070	0	1	0	0.014505863189697266	0.018033981323242188	0.03838634490966797	\N	\N	0	0	0	0.00034247900000000013	0	0	28	f	\\x
56	1	process-b6eb3d54-14f6-4615-8007-10841ce685fa	0	0	0	0.014505863189697266	0.01825547218322754	0.038550376892089844	\N	\N	0	0	0	0.0002712219999999998	0	0	28	f	\\x
56	2	process-5754983d-1e43-4f25-b720-3e64af130275	0	0	0	0.014505863189697266	0.04015088081359863	0.06041097640991211	\N	\N	0	0	0	0.0002584480000000001	0	0	28	f	\\x
56	3	process-4788cf3c-c9b9-4c02-93b7-423a6bdd16a4	0	1	0	0.014505863189697266	0.0400698184967041	0.06034708023071289	\N	\N	0	0	0	0.00028527999999999974	0	0	28	f	\\x
56	4	merge-7c8a7507-022c-4db6-b294-ba6fe7ffa1df	1	0	0	0.014505863189697266	0.07106828689575195	0.09142184257507324	0.06643986701965332	0.06945562362670898	0.003015756607055664	0	0	0.0003365520000000004	0	0	28	f	\\x03000000020000000000000001000000
57	0	process-a157e440-0dda-4793-bace-0830dbf9a296	0	0	0	0.014825105667114258	0.01819157600402832	0.03853416442871094	\N	\N	0	0	0	0.00023833000000000014	0	0	28	f	\\x
57	1	process-c6cf09d3-31bc-4e89-b924-ee0aeb301b7f	0	0	0	0.014825105667114258	0.040055036544799805	0.06244945526123047	\N	\N	0	0	0	0.00024592099999999964	0	0.0005214539996813983	28	f	\\x
57	2	process-bab23ae0-161c-49af-80cf-4a91bd1c7fef	0	0	0	0.014825105667114258	0.06462955474853516	0.08487486839294434	\N	\N	0	0	0	0.0002585529999999999	0	0	28	f	\\x
57	3	process-6e5e431d-6f16-4bf8-a343-46c3364924ac	0	0	0	0.014825105667114258	0.08759689331054688	0.10787343978881836	\N	\N	0	0	0	0.0002722940000000002	0	0	28	f	\\x
57	4	merge-46c8f95d-3df4-4b7c-8e75-8b9a2447f5b9	1	0	0	0.014825105667114258	0.11337947845458984	0.13501214981079102	\N	\N	0	0	0	0.0002736819999999999	0	0	28	f	\\x03000000020000000100000000000000
58	0	process-0bae25e7-5976-4a45-be01-6cc88fa51b56	0	0	0	0.01226353645324707	0.015558481216430664	0.0358576774597168	\N	\N	0	0	0	0.0002680460000000001	0	0	28	f	\\x
58	1	process-46d337ba-e7ba-4e1d-b5b4-7a8f29aaef7c	0	0	0	0.01226353645324707	0.03799843788146973	0.05831265449523926	\N	\N	0	0	0	0.0002841470000000002	0	0	28	f	\\x
58	2	process-1efa5a29-64d9-46aa-bdbf-161bda14132c	0	0	0	0.01226353645324707	0.06041669845581055	0.0807497501373291	\N	\N	0	0	0	0.00029358300000000004	0	0	28	f	\\x
58	3	process-00c4d53c-8071-433d-a051-75aac7b56bef	0	0	0	0.01226353645324707	0.08295607566833496	0.1032555103302002	\N	\N	0	0	0	0.00025150999999999993	0	0	28	f	\\x
58	4	merge-8c46419d-991c-4966-8faf-ffd7c1cfe6c1	1	0	0	0.01226353645324707	0.10849142074584961	0.1288440227508545	\N	\N	0	0	0	0.0003169440000000013	0	0	28	f	\\x03000000020000000100000000000000
59	0	process-4999a05b-26a3-496f-817d-0fb9e8c7e8cf	0	1	0	0.010982275009155273	0.01430058479309082	0.034574031829833984	\N	\N	0	0	0	0.0002597369999999999	0	0	28	f	\\x
59	1	process-9396005e-ed99-45cb-bcc5-249225dfcbda	0	0	0	0.010982275009155273	0.014790534973144531	0.035005807876586914	\N	\N	0	0	0	0.0002000119999999994	0	0	28	f	\\x
59	2	process-17ea447e-6303-4887-a8d2-b405d828d343	0	0	0	0.010982275009155273	0.03746747970581055	0.057732582092285156	\N	\N	0	0	0	0.0002586589999999996	0	0	28	f	\\x
59	3	process-e41ec0f2-6636-419f-83fb-2ca7e0a1c4b0	0	1	0	0.010982275009155273	0.03722643852233887	0.05759620666503906	\N	\N	0	0	0	0.00035560300000000034	0	0	28	f	\\x
59	4	merge-23f5fdc0-39d8-4fd2-8cad-7253c508c562	1	0	0	0.010982275009155273	0.06752896308898926	0.08788824081420898	0.06328797340393066	0.06603431701660156	0.0027463436126708984	0	0	0.00033564999999999984	0	0	28	f	\\x03000000020000000100000000000000
\.
COPY public.task_group (trial_id, number, name, tasks, compute_seconds, longest_seconds, transfer_seconds, spill_seconds, output_bytes) FROM stdin;
49	0	process	4	0.08110213279724121	0.020307540893554688	0	0	112
49	1	merge	1	0.020336627960205078	0.020336627960205078	0.004024505615234375	0	28
50	0	process	4	0.08105587959289551	0.020318031311035156	0	0	112
50	1	merge	1	0.020314693450927734	0.020314693450927734	0.0022864341735839844	0	28
51	0	process	4	0.0817263126373291	0.020700454711914062	0	0	112
51	1	merge	1	0.020392417907714844	0.020392417907714844	0	0	28
52	0	process	4	0.08152246475219727	0.02048635482788086	0	0	112
52	1	merge	1	0.020304441452026367	0.020304441452026367	0	0	28
53	0	process	4	0.08104443550109863	0.02031850814819336	0	0	112
53	1	merge	1	0.020344257354736328	0.020344257354736328	0.0027430057525634766	0	28
55	0	process	4	0.08165621757507324	0.02078080177307129	0	0	112
55	1	merge	1	0.020384788513183594	0.020384788513183594	0.005753278732299805	0	28
56	0	process	4	0.08118462562561035	0.02035236358642578	0	0	112
56	1	merge	1	0.02035355567932129	0.02035355567932129	0.003015756607055664	0	28
57	0	process	4	0.08325886726379395	0.022394418716430664	0	0	112
57	1	merge	1	0.021632671356201172	0.021632671356201172	0	0	28
58	0	process	4	0.08124589920043945	0.020333051681518555	0	0	112
58	1	merge	1	0.020352602005004883	0.020352602005004883	0	0	28
59	0	process	4	0.08112359046936035	0.020369768142700195	0	0	112
59	1	merge	1	0.020359277725219727	0.020359277725219727	0.0027463436126708984	0	28
\.
COPY public.trace_summary (series_id, version, record) FROM stdin;
edfb65e5d654	1.0	{"form":2,"graph_alpha":0.20331903706833962,"by_workers":[{"workers":1,"wall":0.13669794100133004,"breakdown":{"submit":0.011775493621826172,"compute":0.10211873054504395,"transfer":0.0,"spill":0.0,"idle_blocked":0.0,"idle_runnable":0.014638662338256836,"gather":0.008165054496203084},"trial":51,"work":0.10211873054504395,"span":0.041092872619628906,"parallelism":2.4850715959989786,"critical_path":[{"group":"process","seconds":0.020700454711914062},{"group":"merge","seconds":0.020392417907714844}],"scaled_speedup":null,"tasks":5,"workers_used":1,"scheduler_cpu":0.01945520700000003,"scheduler_seconds_per_task":0.003891041400000006,"scheduler_saturates_at":5.248915138504761},{"workers":2,"wall":0.09971046400096384,"breakdown":{"submit":0.009088277816772461,"compute":0.05068528652191162,"transfer":0.0011432170867919922,"spill":0.0,"idle_blocked":0.015668749809265137,"idle_runnable":0.009837627410888672,"gather":0.013287305355333956},"trial":50,"work":0.10137057304382324,"span":0.04063272476196289,"parallelism":2.4948012627181297,"critical_path":[{"group":"process","seconds":0.020318031311035156},{"group":"merge","seconds":0.020314693450927734}],"scaled_speedup":null,"tasks":5,"workers_used":2,"scheduler_cpu":0.02334790200000003,"scheduler_seconds_per_task":0.004669580400000007,"scheduler_saturates_at":4.341742270625562}],"findings":[{"pattern":"fan-in","group":"merge","seconds":0.010157346725463867,"move":"partition","evidence":"It takes in 4 results and runs alone for 20.3 ms."}],"warnings":[{"code":"overhead-dominates","message":"Only 0.2 of the fitted alpha of 0.46 is the graph's own. The rest belongs to the scheduler, the driver, transfers and contention.","remedy":"Where the findings blame the coordinator, measure a larger size."}],"accounts":[{"trial":50,"groups":{"process":{"seconds":0.04079604148864746,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":false},"merge":{"seconds":0.021457910537719727,"transfer_seconds":0.0011432170867919922,"spill_seconds":0.0,"runs_alone":true}},"overheads":{"submit":0.009088277816772461,"idle_runnable":0.015080928802490234,"gather":0.013287305355333956}},{"trial":51,"groups":{"process":{"seconds":0.0817263126373291,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":false},"merge":{"seconds":0.020392417907714844,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":true}},"overheads":{"submit":0.011775493621826172,"idle_runnable":0.014638662338256836,"gather":0.008165054496203084}}]}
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
54	6	warm-up	failed	0	1	1	2	\N	90ed86ff06564da9	2026-12-27 13:07:57.95492+00	0.0032791560006444342	The command exited with 1.	\N	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.1810083170003054	0.1810083170003054
49	5	warm-up	ok	0	1	1	2	0.0937649749994307	d50bd6c7b7eb496e	2026-12-27 13:07:41.599804+00	0.0937649749994307	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	65785856	0.34782608694654993	0.025506270283174415	0.016611442999999948	0.008082425000000004	0.002858877182006836	0.005611896514892578	0.011188983917236328	0.00856657259464555	1	0.004637002944946289	0.004637002944946289	\N	\N	0.31598547300018254	0.6319709460003651
50	5	timed	ok	1	1	1	2	0.09971046400096384	ee98ab0c8a9e43ac	2026-12-27 13:07:41.983127+00	0.09971046400096384	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	65798144	0.4400000000023283	0.05014359820003995	0.02334790200000003	0.009068000999999937	0.002859830856323242	0.006228446960449219	0.012410879135131836	0.013287305355333956	1	0.004811525344848633	0.004811525344848633	\N	\N	0.20166987599986896	0.4033397519997379
51	5	timed	ok	1	2	1	1	0.13669794100133004	fdcef2d621a04955	2026-12-27 13:07:42.293441+00	0.13669794100133004	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	1	5	0	65802240	0.29032258064733807	0.012182194901550482	0.01945520700000003	0.011035004000000015	0.0046694278717041016	0.00710606575012207	0.014917850494384766	0.008165054496203084	1	0.007309436798095703	0.007309436798095703	\N	\N	0.24825576500006719	0.24825576500006719
52	5	timed	ok	2	1	1	1	0.13722799199967994	a9853347f9ca4a83	2026-12-27 13:07:42.768412+00	0.13722799199967994	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	1	5	0	65810432	0.3225806451560851	0.03575549390611005	0.020191956999999983	0.011153903999999937	0.004319906234741211	0.0068628787994384766	0.014754056930541992	0.00992939847856178	1	0.0068206787109375	0.0068206787109375	\N	\N	0.2710850620005658	0.2710850620005658
53	5	timed	ok	2	2	1	2	0.10034499100038374	848b776668344e5f	2026-12-27 13:07:43.207196+00	0.10034499100038374	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	f	["simulated-host"]	2	5	0	65810432	0.3600000000005821	0.03547200106735151	0.01911094099999988	0.01073460599999998	0.0037834644317626953	0.008058309555053711	0.015465021133422852	0.009811496051042923	1	0.006197214126586914	0.006197214126586914	\N	\N	0.21383296199928736	0.4276659239985747
55	7	warm-up	ok	0	1	1	2	0.10850782200031972	b504a322c2a34d60	2026-12-27 13:08:06.077127+00	0.10850782200031972	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	65814528	0.33333333332828063	0.04113536583718281	0.020400707000000073	0.012371200000000027	0.005134105682373047	0.007872343063354492	0.01810741424560547	0.010653684579665423	1	0.008901834487915039	0.008901834487915039	\N	\N	0.3595714940001926	0.7191429880003852
56	7	timed	ok	1	1	1	2	0.10164139600055933	3e61a32236714e63	2026-12-27 13:08:06.510674+00	0.10164139600055933	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	65826816	0.3333333333364913	0.043941374144664015	0.018225321000000072	0.013879645000000052	0.006691932678222656	0.00781393051147461	0.018033981323242188	0.010219553425486083	1	0.010021686553955078	0.010021686553955078	\N	\N	0.2215079119996517	0.4430158239993034
57	7	timed	ok	1	2	1	1	0.14661069199974008	5ec22ad05e6440b8	2026-12-27 13:08:06.837793+00	0.14661069199974008	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	1	5	0	65826816	0.7272727272721009	0.14726029047454448	0.020944689000000016	0.010119962999999954	0.008201122283935547	0.006623983383178711	0.01819157600402832	0.011598542188949068	1	0.010523557662963867	0.010523557662963867	\N	\N	0.27306522500111896	0.27306522500111896
58	7	timed	ok	2	1	1	1	0.1379627589994925	afb11d838acf4899	2026-12-27 13:08:07.277854+00	0.1379627589994925	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	1	5	0	65835008	0.2580645161234012	0.02737080674544346	0.021982205999999893	0.012273570999999928	0.004556417465209961	0.007707118988037109	0.015558481216430664	0.009118736248638015	1	0.008733272552490234	0.008733272552490234	\N	\N	0.2481410729997151	0.2481410729997151
59	7	timed	ok	2	2	1	2	0.09816349599896057	0ab5843d95b64754	2026-12-27 13:08:07.755136+00	0.09816349599896057	\N	{"exact": "31b3fb8d5a89b569", "sums": []}	t	["simulated-host"]	2	5	0	65835008	0.40909090909560686	0.03607763482773193	0.01835158300000006	0.010416431999999975	0.004083156585693359	0.006899118423461914	0.01430058479309082	0.010275255184751586	1	0.008821487426757812	0.008821487426757812	\N	\N	0.2112758790008229	0.4225517580016458
60	8	warm-up	ok	0	1	1	2	200	9f1bf377e4a24138	2026-12-27 13:08:51.150574+00	0.005967532999420655	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6250000000056843	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.18443201299851353	0.18443201299851353
61	8	timed	ok	1	1	1	2	200	f8a70bcdf0a0454e	2026-12-27 13:08:51.403583+00	0.005637948999719811	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.5833333333447019	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.09298934199978248	0.09298934199978248
62	8	timed	ok	1	2	1	1	100	e77c3231601c43bd	2026-12-27 13:08:51.629952+00	0.004541763999441173	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6666666666464557	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.0661644450010499	0.0661644450010499
63	9	warm-up	ok	0	1	1	2	200	0623433c46cb4e1a	2026-12-27 13:08:57.354216+00	0.004296733999581193	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.4285714285760689	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.20703534899985243	0.20703534899985243
64	9	timed	ok	1	1	1	2	200	c84516373e3240bb	2026-12-27 13:08:57.639206+00	0.006063374999939697	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.6153846153969931	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.10818680000011227	0.10818680000011227
65	9	timed	ok	1	2	1	1	100	89d3fcbb25344966	2026-12-27 13:08:57.841616+00	0.00582285100063018	\N	{"exact": "e3b0c44298fc1c14", "sums": []}	f	["simulated-host"]	\N	\N	\N	\N	0.4999999999967518	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	0.09784343799947237	0.09784343799947237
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
