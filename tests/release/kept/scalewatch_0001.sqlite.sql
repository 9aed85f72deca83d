BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('scalewatch_0001');
CREATE TABLE fit (
	series_id VARCHAR NOT NULL, 
	version_id INTEGER NOT NULL, 
	method INTEGER NOT NULL, 
	measured_at DATETIME NOT NULL, 
	trials INTEGER NOT NULL, 
	min_workers FLOAT NOT NULL, 
	max_workers FLOAT NOT NULL, 
	law VARCHAR, 
	warnings VARCHAR NOT NULL, 
	amdahl_alpha FLOAT, 
	amdahl_alpha_low FLOAT, 
	amdahl_alpha_high FLOAT, 
	ceiling FLOAT, 
	ceiling_low FLOAT, 
	ceiling_high FLOAT, 
	usl_alpha FLOAT, 
	usl_alpha_low FLOAT, 
	usl_alpha_high FLOAT, 
	usl_beta FLOAT, 
	usl_beta_low FLOAT, 
	usl_beta_high FLOAT, 
	peak FLOAT, 
	peak_low FLOAT, 
	peak_high FLOAT, 
	single_worker FLOAT, 
	single_worker_low FLOAT, 
	single_worker_high FLOAT, 
	record VARCHAR NOT NULL, 
	CONSTRAINT pk_fit PRIMARY KEY (series_id, version_id), 
	CONSTRAINT fk_fit_series_id FOREIGN KEY(series_id) REFERENCES series (id), 
	CONSTRAINT fk_fit_version_id FOREIGN KEY(version_id) REFERENCES version (id)
);
INSERT INTO "fit" VALUES('68784686e17f',2,1,'2026-12-25 19:14:14.924488',12,1.0,8.0,'usl','',4.92687138404795735291e-02,4.80803075466985363473e-02,5.04632996074295472888e-02,2.02968562004229120527e+01,1.98163815640143603502e+01,2.07985358460683471553e+01,4.88681366831374627834e-02,4.51872976502475584559e-02,5.05337404370413897924e-02,5.98615038624999290517e-05,0.0,5.76286093600830826196e-04,1.26051075027015784262e+02,4.07100305185078212852e+01,NULL,1.00287114665874682378e+02,1.0006740614974471271e+02,1.00507305575162604323e+02,'{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.17294146759635,100.45370406767017,100.18245244038002],"outliers":[],"typical":{"value":100.26943364781853,"low":100.02814344734927,"high":100.51130589408845},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[52.71611837567378,52.61730418056063,52.577266582978154],"outliers":[],"typical":{"value":52.636824924425476,"low":52.4506319998952,"high":52.823678809631026},"speedup":{"value":1.9049293682090942,"low":1.8967840813709336,"high":1.9131096330388604},"efficiency":{"value":0.9524646841045471,"low":0.9483920406854668,"high":0.9565548165194302},"karp_flatt":{"value":0.04990769389013394,"low":0.04541839393862612,"high":0.05441627206954691}},{"workers":4,"values":[28.797539590995854,28.672916494312677,28.75408598751458],"outliers":[],"typical":{"value":28.741536872853928,"low":28.591915769720302,"high":28.891940941168453},"speedup":{"value":3.4886594301267837,"low":3.4686620735864007,"high":3.5087720744236908},"efficiency":{"value":0.8721648575316959,"low":0.8671655183966002,"high":0.8771930186059227},"karp_flatt":{"value":0.048857407849126476,"low":0.04666665100658163,"high":0.05106079473309485}},{"workers":8,"values":[16.765403549846937,16.924103142308066,16.921192013916464],"outliers":[],"typical":{"value":16.871329401030565,"low":16.741055222625146,"high":17.002617336414467},"speedup":{"value":5.943185107967467,"low":5.895137213422681,"high":5.991624613442856},"efficiency":{"value":0.7428981384959333,"low":0.7368921516778352,"high":0.748953076680357},"karp_flatt":{"value":0.049439937259884346,"low":0.04788530457406294,"high":0.05100724086830514}}],"amdahl":{"alpha":{"value":0.049268713840479574,"low":0.048080307546698536,"high":0.05046329960742955},"ceiling":{"value":20.296856200422912,"low":19.81638156401436,"high":20.798535846068347},"single_worker":{"value":100.27725937990913,"low":100.08717038380335,"high":100.46770939957368},"band":{"log_t1":4.607938943238819,"spread":[3.6002524670193925e-6,-1.2022980778644232e-6,0.0,-1.2022980778644232e-6,1.4199681420985517e-6,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.04886813668313746,"low":0.04518729765024756,"high":0.05053374043704139},"beta":{"value":0.00005986150386249993,"low":0.0,"high":0.0005762860936008308},"peak":{"value":126.05107502701578,"low":40.71003051850782,"high":null},"single_worker":{"value":100.28711466587468,"low":100.06740614974471,"high":100.5073055751626},"band":{"log_t1":4.608037218777737,"spread":[4.810119088472444e-6,-4.293200836177495e-6,4.3742468142496204e-7,-4.293200836177495e-6,0.000013548575986045888,-1.784032151575115e-6,4.3742468142496204e-7,-1.784032151575115e-6,2.666943568864034e-7]}},"forecasts":[],"warnings":[]}');
INSERT INTO "fit" VALUES('68784686e17f',3,1,'2026-12-25 19:14:14.924488',12,1.0,8.0,'usl','',1.48160741584914129598e-01,1.44761624258695653644e-01,1.51596559544536768626e-01,6.74942626030849268659e+00,6.59645577052964160458e+00,6.90790812220339667248e+00,1.47795673623163620336e-01,1.3769682051501605513e-01,1.51836580394709763641e-01,5.15845277264744575497e-05,0.0,1.38602917415986057192e-03,1.2853225824342024452e+02,2.49354097200336717317e+01,NULL,1.00327652816361862159e+02,9.96827811398346455042e+01,1.00976696321508157443e+02,'{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.09457138145362,100.90391454613416,100.14070423054527],"outliers":[],"typical":{"value":100.37474618497266,"low":99.65209528472701,"high":101.10263756031455},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[57.349906061953824,57.82989041187007,57.34099618598961],"outliers":[],"typical":{"value":57.503752477325214,"low":57.00374741872964,"high":58.00814330124223},"speedup":{"value":1.7455338453703917,"low":1.7258602846782694,"high":1.765431670444598},"efficiency":{"value":0.8727669226851958,"low":0.8629301423391347,"high":0.882715835222299},"karp_flatt":{"value":0.14578127791937034,"low":0.13286740771809624,"high":0.15884235691351756}},{"workers":4,"values":[36.17520949242554,36.19106507074989,36.42761783041952],"outliers":[],"typical":{"value":36.26386368868165,"low":35.88487303338529,"high":36.64685697530036},"speedup":{"value":2.767899941569125,"low":2.732831039202031,"high":2.8034188636760398},"efficiency":{"value":0.6919749853922813,"low":0.6832077598005077,"high":0.7008547159190099},"karp_flatt":{"value":0.14837964816175112,"low":0.14227641254137802,"high":0.154561203213887}},{"workers":8,"values":[25.31408855295978,25.72433601215894,25.585240819132792],"outliers":[],"typical":{"value":25.54211377194078,"low":25.21755554251803,"high":25.870849172465956},"speedup":{"value":3.9297744533280983,"low":3.87247446070765,"high":3.987922298965427},"efficiency":{"value":0.4912218066660123,"low":0.4840593075884562,"high":0.49849028737067835},"karp_flatt":{"value":0.14796289183702774,"low":0.14372244851394037,"high":0.15226607989183272}}],"amdahl":{"alpha":{"value":0.14816074158491413,"low":0.14476162425869565,"high":0.15159655954453677},"ceiling":{"value":6.749426260308493,"low":6.596455770529642,"high":6.907908122203397},"single_worker":{"value":100.317125519767,"low":99.77051006779872,"high":100.86673572892482},"band":{"log_t1":4.608336423361732,"spread":[0.00002985282646287136,-0.000012620155097448588,0.0,-0.000012620155097448588,0.000011682490914796958,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"beta":{"value":0.00005158452772647446,"low":0.0,"high":0.0013860291741598606},"peak":{"value":128.53225824342024,"low":24.93540972003367,"high":null},"single_worker":{"value":100.32765281636186,"low":99.68278113983465,"high":100.97669632150816},"band":{"log_t1":4.608441358029774,"spread":[0.0000415818973726419,-0.00004023299879866446,3.6436463427932056e-6,-0.00004023299879866446,0.000103049443823697,-0.000012670688570278689,3.6436463427932056e-6,-0.000012670688570278689,1.7902172981696373e-6]}},"forecasts":[],"warnings":[]}');
INSERT INTO "fit" VALUES('e22cca2759e0',4,1,'2026-12-25 19:14:19.946421',4,1.0,2.0,'amdahl','few-points,few-repeats',3.46782097509238884658e-01,2.77803193599380771061e-01,4.19490091921820740239e-01,2.88365520360623062146e+00,2.3838465300066427055e+00,3.59967064108736378713e+00,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.1984756430752317724e-01,1.13775186733639885328e-01,1.26244035125798348406e-01,'{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.11955348400078947,0.12014236799950595],"outliers":[],"typical":{"value":0.11984756430752318,"low":0.11313596078242301,"high":0.1269573225976212},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.08017357300195727,0.08123849399999017],"outliers":[],"typical":{"value":0.08070427701972975,"low":0.075623049477455,"high":0.08612691995737372},"speedup":{"value":1.4850212248134516,"low":1.4089079545943315,"high":1.5652463533584173},"efficiency":{"value":0.7425106124067258,"low":0.7044539772971657,"high":0.7826231766792087},"karp_flatt":{"value":0.3467820975092393,"low":0.277754134810005,"high":0.4195391497919836}}],"amdahl":{"alpha":{"value":0.3467820975092389,"low":0.27780319359938077,"high":0.41949009192182074},"ceiling":{"value":2.8836552036062306,"low":2.3838465300066427,"high":3.599670641087364},"single_worker":{"value":0.11984756430752318,"low":0.11377518673363989,"high":0.12624403512579835},"band":{"log_t1":-2.1215346411491134,"spread":[0.002703603013080148,-0.0012528762640095195,0.0,-0.0012528762640095195,0.005021112676289822,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}]}');
CREATE TABLE mark (
	id INTEGER NOT NULL, 
	action VARCHAR NOT NULL, 
	series_id VARCHAR NOT NULL, 
	version_id INTEGER NOT NULL, 
	sweep_id INTEGER, 
	reason VARCHAR NOT NULL, 
	marked_at DATETIME NOT NULL, 
	CONSTRAINT pk_mark PRIMARY KEY (id), 
	CONSTRAINT fk_mark_series_id FOREIGN KEY(series_id) REFERENCES series (id), 
	CONSTRAINT fk_mark_sweep_id FOREIGN KEY(sweep_id) REFERENCES sweep (id), 
	CONSTRAINT fk_mark_version_id FOREIGN KEY(version_id) REFERENCES version (id)
);
INSERT INTO "mark" VALUES(1,'exclude','68784686e17f',1,1,'a noisy host','2026-12-25 19:14:16.292289');
INSERT INTO "mark" VALUES(2,'accept','68784686e17f',3,NULL,'planned','2026-12-25 19:14:17.395636');
CREATE TABLE series (
	id VARCHAR NOT NULL, 
	service_id INTEGER NOT NULL, 
	experiment VARCHAR NOT NULL, 
	environment VARCHAR NOT NULL, 
	mode VARCHAR NOT NULL, 
	size FLOAT, 
	params JSON, 
	revision INTEGER NOT NULL, 
	metric VARCHAR NOT NULL, 
	unit VARCHAR NOT NULL, 
	CONSTRAINT pk_series PRIMARY KEY (id), 
	CONSTRAINT fk_series_service_id FOREIGN KEY(service_id) REFERENCES service (id)
);
INSERT INTO "series" VALUES('68784686e17f',1,'imported','imported','strong',NULL,'{}',1,'time','s');
INSERT INTO "series" VALUES('e22cca2759e0',2,'job','AMD EPYC, 2 cores, 1 thread per worker, local','strong',4.0,'{"seconds_per_item": 0.02}',1,'time','s');
CREATE TABLE service (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	owner VARCHAR, 
	CONSTRAINT pk_service PRIMARY KEY (id), 
	CONSTRAINT uq_service_name UNIQUE (name)
);
INSERT INTO "service" VALUES(1,'simulated é',NULL);
INSERT INTO "service" VALUES(2,'traced',NULL);
CREATE TABLE sweep (
	id INTEGER NOT NULL, 
	uid VARCHAR NOT NULL, 
	series_id VARCHAR NOT NULL, 
	version_id INTEGER NOT NULL, 
	status VARCHAR NOT NULL, 
	started_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	error VARCHAR, 
	excluded VARCHAR, 
	experiment JSON, 
	rounds JSON, 
	hardware JSON, 
	libraries JSON, 
	startup_seconds FLOAT, 
	CONSTRAINT pk_sweep PRIMARY KEY (id), 
	CONSTRAINT fk_sweep_series_id FOREIGN KEY(series_id) REFERENCES series (id), 
	CONSTRAINT fk_sweep_version_id FOREIGN KEY(version_id) REFERENCES version (id), 
	CONSTRAINT uq_sweep_uid UNIQUE (uid)
);
INSERT INTO "sweep" VALUES(1,'28e99693709f48338431d112d9d75e18','68784686e17f',1,'complete','2026-12-25 19:14:14.924488',NULL,NULL,'a noisy host',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sweep" VALUES(2,'fdec59c43d3e430abadb8f355a2cdf93','68784686e17f',2,'complete','2026-12-25 19:14:14.924488',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sweep" VALUES(3,'9b4313b298884bcb99096b89315875c5','68784686e17f',3,'complete','2026-12-25 19:14:14.924488',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sweep" VALUES(4,'05bc1d38ae8646c79a0dabe3231abfe1','e22cca2759e0',4,'complete','2026-12-25 19:14:19.946421','2026-12-25 19:14:20.904226',NULL,NULL,'{"service": "traced", "name": "job", "owner": null, "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.0", "command": null, "package": null}, "revision": 1, "environment": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "setup": null, "check": null, "teardown": null, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"threads": 1, "memory": null, "config": {}, "device": "cpu"}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "currency": null, "runs_per_month": null}}','[[2, 1], [1, 2]]','{"cluster": "local", "cpu": "AMD EPYC", "cores": 2, "threads": 1, "memory_bytes": 25273536512, "worker_memory_bytes": 12636768256, "system": "Linux-7.3.0-fc-v793-x86_64-with-glibc2.36"}','{"python": "3.11.7", "alembic": "1.20.1", "altair": "6.4.0", "annotated-doc": "0.0.7", "annotated-types": "0.8.0", "anyio": "4.16.0", "apprise": "2.4.0", "ast_serialize": "0.13.1", "attrs": "26.1.0", "build": "1.6.1", "certifi": "2026.10.19.post1", "charset-normalizer": "3.5.3", "click": "8.5.1", "cloudpickle": "3.1.3", "cronsim": "2.9", "dask": "2026.11.0", "dask-jobqueue": "0.9.0", "distributed": "2026.11.0", "et_xmlfile": "2.0.0", "execnet": "2.1.2", "fsspec": "2026.9.0", "greenlet": "3.5.6", "grimp": "3.21", "h11": "0.16.0", "hatchling": "1.33.0", "hypothesis": "6.177.3", "idna": "3.22", "import-linter": "2.18", "importlib_metadata": "10.2.0", "iniconfig": "2.3.1", "itsdangerous": "2.2.0", "jinja2": "3.1.6", "jsonschema": "4.26.0", "jsonschema-specifications": "2025.9.1", "lazy-importer": "0.1.0", "librt": "0.17.0", "locket": "1.0.0", "mako": "1.4.3", "markdown": "3.11.4", "markdown-it-py": "4.4.0", "markupsafe": "3.0.4", "mdurl": "0.1.2", "msgpack": "1.2.4", "mypy": "2.5.0", "mypy_extensions": "1.2.0", "narwhals": "2.31.0", "numpy": "2.4.6", "numpy-typing-compat": "20251206.2.4", "oauthlib": "4.0.1", "openpyxl": "3.1.5", "optype": "0.17.1", "packaging": "26.4", "pandas": "3.1.2", "pandas-stubs": "3.1.2.261202", "partd": "1.4.2", "pathspec": "1.1.1", "pillow": "13.0.0", "pip": "26.3.1", "playwright": "1.66.1", "pluggy": "1.7.0", "protobuf": "7.37.1", "psutil": "7.2.2", "psycopg": "3.3.11", "psycopg-binary": "3.3.11", "pyarrow": "26.0.1", "pydantic": "2.14.4", "pydantic_core": "2.50.5", "pydeck": "0.9.4", "pygments": "2.21.1", "pyproject_hooks": "1.3.3", "pytest": "9.2.0", "pytest-xdist": "3.9.0", "python-dateutil": "4.0.0", "python-multipart": "0.0.37", "pyyaml": "6.0.5", "referencing": "0.37.0", "requests": "2.34.2", "requests-oauthlib": "2.0.0", "rich": "15.0.0", "rpds-py": "2026.9.1", "ruff": "0.17.8", "scalewatch": "0.1.0", "scipy": "1.17.1", "scipy-stubs": "1.17.1.5", "setuptools": "65.5.0", "shellingham": "1.5.4", "sortedcontainers": "2.4.0", "sqlalchemy": "2.1.10", "sqlmodel": "0.0.51", "starlette": "1.11.2", "streamlit": "1.69.0", "tblib": "3.2.2", "threadpoolctl": "3.8.0", "tomlkit": "0.15.3", "toolz": "1.2.0", "tornado": "6.6.2", "trove-classifiers": "2026.9.21.13", "typer": "0.29.5", "types-openpyxl": "3.1.5.20261216", "types-psutil": "7.2.2.20261217", "typing-inspection": "0.4.5", "typing_extensions": "4.16.0", "tzdata": "2026.6", "urllib3": "2.8.1", "uvicorn": "0.58.0", "vl-convert-python": "1.9.0.post1", "watchdog": "7.1.1", "websockets": "17.4", "zict": "3.0.0", "zipp": "4.1.2"}',7.88683628001308534294e-01);
CREATE TABLE task (
	trial_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	group_number INTEGER NOT NULL, 
	worker INTEGER NOT NULL, 
	thread INTEGER NOT NULL, 
	submitted FLOAT NOT NULL, 
	start FLOAT NOT NULL, 
	stop FLOAT NOT NULL, 
	transfer_start FLOAT, 
	transfer_stop FLOAT, 
	transfer_seconds FLOAT NOT NULL, 
	spill_read_seconds FLOAT NOT NULL, 
	spill_write_seconds FLOAT NOT NULL, 
	cpu_seconds FLOAT, 
	lock_seconds FLOAT, 
	gc_seconds FLOAT, 
	output_bytes BIGINT NOT NULL, 
	failed BOOLEAN NOT NULL, 
	dependencies BLOB NOT NULL, 
	CONSTRAINT pk_task PRIMARY KEY (trial_id, number), 
	CONSTRAINT fk_task_trial_id FOREIGN KEY(trial_id) REFERENCES trial (id)
)
 WITHOUT ROWID

;
INSERT INTO "task" VALUES(37,0,'process-d2bc744f-b999-4319-9540-387e88e8071c',0,1,0,0.00547480583190918,7.9700946807861328125e-03,2.81813144683837890625e-02,NULL,NULL,0.0,0.0,0.0,0.000186247,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(37,1,'process-f384f186-00d1-4e08-9963-6fd4267da8c0',0,0,0,0.00547480583190918,7.6940059661865234375e-03,2.799224853515625e-02,NULL,NULL,0.0,0.0,0.0,0.000251304,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(37,2,'process-72cbcfd6-e3e5-486a-807b-584205e23635',0,0,0,0.00547480583190918,2.91197299957275390625e-02,4.9386501312255859375e-02,NULL,NULL,0.0,0.0,0.0,2.34298000000000079985e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(37,3,'process-cd75b44a-7533-4fcd-91e8-76242d931de3',0,1,0,0.00547480583190918,2.966403961181640625e-02,4.98802661895751953125e-02,NULL,NULL,0.0,0.0,0.0,1.91453999999999973161e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(37,4,'merge-a8099de0-164b-43bf-a3e4-eeda853e4e8a',1,1,0,0.00547480583190918,5.65469264984130859375e-02,7.68368244171142578125e-02,5.31642436981201171875e-02,5.55865764617919921875e-02,2.422332763671875e-03,0.0,0.0,2.4911000000000008657e-04,0.0,0.0,28,0,X'03000000020000000000000001000000');
INSERT INTO "task" VALUES(38,0,'process-e8b5a525-d282-4844-b906-4d8dc1902558',0,1,0,4.0552616119384765625e-03,5.629062652587890625e-03,2.593517303466796875e-02,NULL,NULL,0.0,0.0,0.0,2.50982000000000071357e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(38,1,'process-868a1aa4-3d1a-48c6-b388-885c86670c27',0,0,0,4.0552616119384765625e-03,5.93852996826171875e-03,2.61819362640380859375e-02,NULL,NULL,0.0,0.0,0.0,2.0539499999999992659e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(38,2,'process-f184ea4c-a05c-47c2-a84b-e293eb8dc743',0,1,0,4.0552616119384765625e-03,2.6767730712890625e-02,0.0469970703125,NULL,NULL,0.0,0.0,0.0,1.96772999999999913256e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(38,3,'process-4cfa1be1-b17d-4432-9972-451e264b3cdb',0,0,0,4.0552616119384765625e-03,2.73792743682861328125e-02,4.7620296478271484375e-02,NULL,NULL,0.0,0.0,0.0,1.91154000000000020079e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(38,4,'merge-4611b6f1-7ac0-42be-be46-895abff69984',1,1,0,4.0552616119384765625e-03,5.418872833251953125e-02,7.44998455047607421875e-02,5.14261722564697265625e-02,5.29539585113525390625e-02,1.5277862548828125e-03,0.0,0.0,2.68777999999999898939e-04,0.0,0.0,28,0,X'02000000030000000100000000000000');
INSERT INTO "task" VALUES(39,0,'process-2eb840f1-214f-4ef3-bf38-a041233b6b8a',0,0,0,4.761219024658203125e-03,6.4613819122314453125e-03,2.6669025421142578125e-02,NULL,NULL,0.0,0.0,0.0,1.69501000000000286854e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(39,1,'process-b53a7017-ea0c-429b-af52-31a39a1d0fea',0,0,0,4.761219024658203125e-03,2.8232097625732421875e-02,4.85451221466064453125e-02,NULL,NULL,0.0,0.0,0.0,0.00028261,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(39,2,'process-d472e89f-f4d8-45d9-8a16-e4c8721f8770',0,0,0,4.761219024658203125e-03,4.980945587158203125e-02,7.01200962066650390625e-02,NULL,NULL,0.0,0.0,0.0,2.68056999999999930744e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(39,3,'process-c8eed778-f6d6-4031-92c8-c9b213ed87f1',0,0,0,4.761219024658203125e-03,7.14550018310546875e-02,0.0916905403137207,NULL,NULL,0.0,0.0,0.0,2.05625000000000078548e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(39,4,'merge-beed0366-ab04-462e-ba3c-8a4eab334013',1,0,0,4.761219024658203125e-03,9.4716548919677734375e-02,1.14965915679931640625e-01,NULL,NULL,0.0,0.0,0.0,1.99214999999999982371e-04,0.0,0.0,28,0,X'03000000020000000100000000000000');
INSERT INTO "task" VALUES(40,0,'process-82e128e1-79be-4d50-900a-a7319be3bb9e',0,0,0,4.1635036468505859375e-03,5.616664886474609375e-03,0.0258786678314209,NULL,NULL,0.0,0.0,0.0,2.03151999999999846591e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(40,1,'process-a96a2323-311a-4cf9-ad51-f5f510abdcb8',0,0,0,4.1635036468505859375e-03,2.70769596099853515625e-02,0.0473475456237793,NULL,NULL,0.0,0.0,0.0,2.2825899999999975376e-04,0.0,1.75761000718921422958e-04,28,0,X'');
INSERT INTO "task" VALUES(40,2,'process-da1a920d-7293-4f16-a437-d6a4762e00e5',0,0,0,4.1635036468505859375e-03,4.87282276153564453125e-02,6.904125213623046875e-02,NULL,NULL,0.0,0.0,0.0,0.000306705,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(40,3,'process-6af48d18-fcca-4ae0-8a12-66afd2c52dc1',0,0,0,4.1635036468505859375e-03,7.0436000823974609375e-02,9.06965732574462890625e-02,NULL,NULL,0.0,0.0,0.0,2.18624000000000595633e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(40,4,'merge-d137e453-bbaf-40fd-b1c6-d9c92b190a83',1,0,0,4.1635036468505859375e-03,9.3929767608642578125e-02,1.14203691482543945312e-01,NULL,NULL,0.0,0.0,0.0,2.33457000000000282347e-04,0.0,0.0,28,0,X'02000000030000000100000000000000');
INSERT INTO "task" VALUES(41,0,'process-89537751-c327-4a56-babe-e030ba433381',0,0,0,5.692005157470703125e-03,7.7388286590576171875e-03,2.798557281494140625e-02,NULL,NULL,0.0,0.0,0.0,1.92055999999999477134e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(41,1,'process-222c10e9-cb4d-4cd5-b86a-4ca77f44e06e',0,1,0,5.692005157470703125e-03,8.44860076904296875e-03,2.8647899627685546875e-02,NULL,NULL,0.0,0.0,0.0,1.69061000000000297843e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(41,2,'process-c46857c4-9505-4c8b-8352-fa681e5531a5',0,1,0,5.692005157470703125e-03,2.9895782470703125e-02,5.00838756561279296875e-02,NULL,NULL,0.0,0.0,0.0,1.58656000000000074745e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(41,3,'process-8dfea585-fdde-4188-9617-94a3bb876e1c',0,0,0,5.692005157470703125e-03,2.949619293212890625e-02,4.97219562530517578125e-02,NULL,NULL,0.0,0.0,0.0,2.03150999999999505585e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(41,4,'merge-38546596-22f3-47d5-ba65-ee19543f0f3e',1,1,0,5.692005157470703125e-03,5.508708953857421875e-02,7.53955841064453125e-02,5.30426502227783203125e-02,5.4371356964111328125e-02,1.3287067413330078125e-03,0.0,0.0,2.66705000000000327226e-04,0.0,0.0,28,0,X'02000000030000000100000000000000');
CREATE TABLE task_group (
	trial_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	tasks BIGINT NOT NULL, 
	compute_seconds FLOAT NOT NULL, 
	longest_seconds FLOAT NOT NULL, 
	transfer_seconds FLOAT NOT NULL, 
	spill_seconds FLOAT NOT NULL, 
	output_bytes BIGINT NOT NULL, 
	CONSTRAINT pk_task_group PRIMARY KEY (trial_id, number), 
	CONSTRAINT fk_task_group_trial_id FOREIGN KEY(trial_id) REFERENCES trial (id)
)
 WITHOUT ROWID

;
INSERT INTO "task_group" VALUES(37,0,'process',4,8.09924602508544921875e-02,2.02982425689697265625e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(37,1,'merge',1,2.0289897918701171875e-02,2.0289897918701171875e-02,2.422332763671875e-03,0.0,28);
INSERT INTO "task_group" VALUES(38,0,'process',4,8.1019878387451171875e-02,2.0306110382080078125e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(38,1,'merge',1,2.03111171722412109375e-02,2.03111171722412109375e-02,1.5277862548828125e-03,0.0,28);
INSERT INTO "task_group" VALUES(39,0,'process',4,8.10668468475341796875e-02,2.03130245208740234375e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(39,1,'merge',1,2.024936676025390625e-02,2.024936676025390625e-02,0.0,0.0,28);
INSERT INTO "task_group" VALUES(40,0,'process',4,8.11061859130859375e-02,2.03130245208740234375e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(40,1,'merge',1,2.02739238739013671875e-02,2.02739238739013671875e-02,0.0,0.0,28);
INSERT INTO "task_group" VALUES(41,0,'process',4,8.08598995208740234375e-02,2.02467441558837890625e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(41,1,'merge',1,2.030849456787109375e-02,2.030849456787109375e-02,1.3287067413330078125e-03,0.0,28);
CREATE TABLE trial (
	id INTEGER NOT NULL, 
	sweep_id INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	attempt INTEGER NOT NULL, 
	workers FLOAT NOT NULL, 
	value FLOAT, 
	uid VARCHAR, 
	started_at DATETIME, 
	wall_seconds FLOAT, 
	error VARCHAR, 
	result JSON, 
	tasks_kept BOOLEAN NOT NULL, 
	hosts JSON, 
	workers_used INTEGER, 
	tasks BIGINT, 
	unfinished_tasks INTEGER, 
	peak_memory_bytes BIGINT, 
	host_cpu_share FLOAT, 
	cpu_wait_share FLOAT, 
	scheduler_cpu_seconds FLOAT, 
	driver_cpu_seconds FLOAT, 
	build_seconds FLOAT, 
	submit_seconds FLOAT, 
	first_task_seconds FLOAT, 
	gather_seconds FLOAT, 
	fetches INTEGER, 
	first_fetch_seconds FLOAT, 
	last_fetch_seconds FLOAT, 
	CONSTRAINT pk_trial PRIMARY KEY (id), 
	CONSTRAINT fk_trial_sweep_id FOREIGN KEY(sweep_id) REFERENCES sweep (id)
);
INSERT INTO "trial" VALUES(1,1,'timed','ok',0,0,1,1.0,1.0006288487479871208e+02,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(2,1,'timed','ok',0,0,1,2.0,5.24653339235396387607e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(3,1,'timed','ok',0,0,1,4.0,2.88422083079352518106e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(4,1,'timed','ok',0,0,1,8.0,1.68838532689542049065e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(5,1,'timed','ok',0,0,1,1.0,9.9732523670509863221e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(6,1,'timed','ok',0,0,1,2.0,5.25950045589815076132e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(7,1,'timed','ok',0,0,1,4.0,2.89380624237932586595e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(8,1,'timed','ok',0,0,1,8.0,1.69550994582647049924e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(9,1,'timed','ok',0,0,1,1.0,9.96487507107537737703e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(10,1,'timed','ok',0,0,1,2.0,5.21688754986230236471e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(11,1,'timed','ok',0,0,1,4.0,2.86605437578865540615e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(12,1,'timed','ok',0,0,1,8.0,1.68784872397790159932e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(13,2,'timed','ok',0,0,1,1.0,1.00172941467596345434e+02,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(14,2,'timed','ok',0,0,1,2.0,5.27161183756737798927e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(15,2,'timed','ok',0,0,1,4.0,2.87975395909958535867e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(16,2,'timed','ok',0,0,1,8.0,1.67654035498469369258e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(17,2,'timed','ok',0,0,1,1.0,1.00453704067670173576e+02,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(18,2,'timed','ok',0,0,1,2.0,5.26173041805606302992e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(19,2,'timed','ok',0,0,1,4.0,2.86729164943126768605e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(20,2,'timed','ok',0,0,1,8.0,1.69241031423080663382e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(21,2,'timed','ok',0,0,1,1.0,1.00182452440380018285e+02,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(22,2,'timed','ok',0,0,1,2.0,5.25772665829781544761e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(23,2,'timed','ok',0,0,1,4.0,2.87540859875145784476e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(24,2,'timed','ok',0,0,1,8.0,1.6921192013916463992e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(25,3,'timed','ok',0,0,1,1.0,1.00094571381453619092e+02,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(26,3,'timed','ok',0,0,1,2.0,5.73499060619538241195e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(27,3,'timed','ok',0,0,1,4.0,3.61752094924255374053e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(28,3,'timed','ok',0,0,1,8.0,2.53140885529597809973e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(29,3,'timed','ok',0,0,1,1.0,1.0090391454613416044e+02,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(30,3,'timed','ok',0,0,1,2.0,5.78298904118700676227e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(31,3,'timed','ok',0,0,1,4.0,3.6191065070749893096e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(32,3,'timed','ok',0,0,1,8.0,2.57243360121589397242e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(33,3,'timed','ok',0,0,1,1.0,1.00140704230545267709e+02,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(34,3,'timed','ok',0,0,1,2.0,5.73409961859896100122e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(35,3,'timed','ok',0,0,1,4.0,3.64276178304195212835e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(36,3,'timed','ok',0,0,1,8.0,2.55852408191327924664e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(37,4,'warm-up','ok',0,1,1,2.0,8.2398096998076653108e-02,'56cac5b9ce53423a','2026-12-25 19:14:19.961096',8.2398096998076653108e-02,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["host"]',2,5,0,62386176,1.76470588230258851325e-01,2.66700878633736905565e-02,0.010319148,4.97977699999996303859e-03,1.6891956329345703125e-03,3.785610198974609375e-03,7.6940059661865234375e-03,5.5612725809623952955e-03,1,2.765178680419921875e-03,2.765178680419921875e-03);
INSERT INTO "trial" VALUES(38,4,'timed','ok',1,1,1,2.0,8.01735730019572656601e-02,'66bb6d9ebd8b46de','2026-12-25 19:14:20.153566',8.01735730019572656601e-02,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["host"]',2,5,0,62816256,2.50000000009094947017e-01,2.61521380440705476788e-02,9.33561400000004759647e-03,4.266078000000006476e-03,1.2915134429931640625e-03,2.7637481689453125e-03,5.629062652587890625e-03,5.67372749719652347266e-03,1,2.1040439605712890625e-03,2.1040439605712890625e-03);
INSERT INTO "trial" VALUES(39,4,'timed','ok',1,2,1,1.0,1.19553484000789467245e-01,'7e3c236986d84496','2026-12-25 19:14:20.311024',1.19553484000789467245e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["host"]',1,5,0,62820352,1.2499999999621047575e-01,1.17967780075659747079e-02,1.0645173000000007768e-02,4.47558999999997375596e-03,1.6043186187744140625e-03,3.1569004058837890625e-03,6.4613819122314453125e-03,4.58756832085782662034e-03,1,2.5537014007568359375e-03,2.5537014007568359375e-03);
INSERT INTO "trial" VALUES(40,4,'timed','ok',2,1,1,1.0,1.20142367999505950137e-01,'8037e0dc98354e30','2026-12-25 19:14:20.512734',1.20142367999505950137e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["host"]',1,5,0,62828544,1.59999999988940544426e-01,1.39406458512496868318e-02,1.22028130000000345489e-02,4.51432600000001293949e-03,1.529693603515625e-03,2.6338100433349609375e-03,5.616664886474609375e-03,5.93867651696200482547e-03,1,2.3372173309326171875e-03,2.3372173309326171875e-03);
INSERT INTO "trial" VALUES(41,4,'timed','ok',2,2,1,2.0,8.12384939999901689589e-02,'c0d6364403484142','2026-12-25 19:14:20.733764',8.12384939999901689589e-02,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["host"]',2,5,0,62828544,2.22222222258152912743e-01,1.62498941716576195126e-02,1.02267209999999941771e-02,5.78987899999994226618e-03,2.125263214111328125e-03,3.566741943359375e-03,7.7388286590576171875e-03,5.8429098935448564589e-03,1,3.4086704254150390625e-03,3.4086704254150390625e-03);
CREATE TABLE version (
	id INTEGER NOT NULL, 
	service_id INTEGER NOT NULL, 
	label VARCHAR NOT NULL, 
	released_at DATETIME, 
	candidate BOOLEAN NOT NULL, 
	appearance INTEGER NOT NULL, 
	position INTEGER, 
	CONSTRAINT pk_version PRIMARY KEY (id), 
	CONSTRAINT fk_version_service_id FOREIGN KEY(service_id) REFERENCES service (id), 
	CONSTRAINT uq_version_service_id_label UNIQUE (service_id, label)
);
INSERT INTO "version" VALUES(1,1,'1.0',NULL,0,1,1);
INSERT INTO "version" VALUES(2,1,'1.1',NULL,0,2,2);
INSERT INTO "version" VALUES(3,1,'1.2',NULL,0,3,3);
INSERT INTO "version" VALUES(4,2,'1.0',NULL,0,1,1);
CREATE INDEX ix_series_service_id ON series (service_id);
CREATE INDEX ix_sweep_series_id_version_id ON sweep (series_id, version_id);
CREATE INDEX ix_mark_series_id ON mark (series_id);
CREATE INDEX ix_trial_sweep_id ON trial (sweep_id);
CREATE VIEW trials AS 
        SELECT service.name AS service, series.experiment, version.label AS version,
    version.position AS version_order, version.candidate, series.id AS series, series.environment,
    series.mode, series.size, sweep.id AS sweep, sweep.status AS sweep_status, sweep.excluded,
            sweep.startup_seconds, sweep.hardware, sweep.libraries,
            trial.id AS trial, trial.kind, trial.status, trial.round, trial.position, trial.attempt,
            trial.workers, series.metric, series.unit, trial.value, trial.wall_seconds,
            COALESCE(trial.started_at, sweep.started_at) AS started_at, trial.error,
            trial.hosts, trial.workers_used, trial.tasks, trial.tasks_kept, trial.peak_memory_bytes,
            trial.host_cpu_share, trial.cpu_wait_share, trial.scheduler_cpu_seconds,
            trial.scheduler_cpu_seconds / NULLIF(trial.tasks, 0) AS scheduler_seconds_per_task,
            trial.driver_cpu_seconds, trial.build_seconds, trial.submit_seconds,
            trial.first_task_seconds, trial.gather_seconds
        FROM trial JOIN sweep ON sweep.id = trial.sweep_id JOIN series ON series.id = sweep.series_id
    JOIN service ON service.id = series.service_id
    JOIN version ON version.id = sweep.version_id;
CREATE VIEW task_groups AS 
        SELECT service.name AS service, series.experiment, version.label AS version,
    version.position AS version_order, version.candidate, series.id AS series, series.environment,
    series.mode, series.size, sweep.id AS sweep, trial.id AS trial, trial.kind, trial.status, trial.workers,
            task_group.name AS task_group, task_group.tasks, task_group.compute_seconds,
            task_group.longest_seconds, task_group.transfer_seconds, task_group.spill_seconds,
            task_group.output_bytes
        FROM task_group JOIN trial ON trial.id = task_group.trial_id JOIN sweep ON sweep.id = trial.sweep_id JOIN series ON series.id = sweep.series_id
    JOIN service ON service.id = series.service_id
    JOIN version ON version.id = sweep.version_id;
CREATE VIEW tasks AS 
        SELECT task.trial_id AS trial, task.number AS task, task.key, task_group.name AS task_group,
            task.worker, task.thread, task.start, task.stop, task.stop - task.start AS compute_seconds,
            task.transfer_seconds, task.spill_read_seconds + task.spill_write_seconds AS spill_seconds,
            task.cpu_seconds, task.lock_seconds, task.output_bytes, task.failed, task.dependencies
        FROM task
        JOIN task_group ON task_group.trial_id = task.trial_id AND task_group.number = task.group_number;
CREATE VIEW fits AS 
        SELECT service.name AS service, series.experiment, version.label AS version,
    version.position AS version_order, version.candidate, series.id AS series, series.environment,
    series.mode, series.size, service.owner, version.released_at, fit.measured_at, series.metric, series.unit,
            fit.trials, fit.min_workers, fit.max_workers, fit.law,
            COALESCE(fit.usl_alpha, fit.amdahl_alpha) AS alpha,
            CASE fit.law WHEN 'usl' THEN fit.usl_alpha_low ELSE fit.amdahl_alpha_low END AS alpha_low,
            CASE fit.law WHEN 'usl' THEN fit.usl_alpha_high ELSE fit.amdahl_alpha_high END AS alpha_high,
            fit.amdahl_alpha, fit.amdahl_alpha_low, fit.amdahl_alpha_high,
            fit.ceiling, fit.ceiling_low, fit.ceiling_high,
            fit.usl_alpha, fit.usl_alpha_low, fit.usl_alpha_high,
            fit.usl_beta, fit.usl_beta_low, fit.usl_beta_high, fit.peak, fit.peak_low, fit.peak_high,
            fit.single_worker, fit.single_worker_low, fit.single_worker_high, fit.warnings
        FROM fit JOIN series ON series.id = fit.series_id
    JOIN service ON service.id = series.service_id
    JOIN version ON version.id = fit.version_id;
COMMIT;
