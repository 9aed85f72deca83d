BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('scalewatch_0002');
CREATE TABLE drift (
	service_id INTEGER NOT NULL, 
	method VARCHAR NOT NULL, 
	briefs VARCHAR NOT NULL, 
	record VARCHAR NOT NULL, 
	CONSTRAINT pk_drift PRIMARY KEY (service_id), 
	CONSTRAINT fk_drift_service_id FOREIGN KEY(service_id) REFERENCES service (id)
);
INSERT INTO "drift" VALUES(1,'1.1','[{"service":"simulated é","experiment":"imported","series":"68784686e17f","current":true,"status":"stable","version":"1.2","dated":"2026-12-25T19:30:15.447794Z","measured_at":"2026-12-25T19:30:15.447794Z","alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"trend":[0.04886813668313746,0.14779567362316362],"ceiling":{"value":6.749426260308493,"low":6.596455770529642,"high":6.907908122203397},"currency":null,"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.04870333329274609,"after":0.14760773778827274,"change":{"value":0.09890440449552663,"low":0.09262628764426557,"high":0.1051825213467877},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","effect":{"workers":8,"time_change":{"value":0.5146049503909913,"low":0.4819395698422599,"high":0.5472703309397231},"ceiling_before":20.532475549244197,"ceiling_after":6.774712592874984,"peak_before":109.53211898057896,"peak_after":103.68197261330226,"run_time_before":null,"run_time_after":null},"monthly_cost":null,"cause":null}],"dates":["2026-12-25T19:30:15.447794Z"],"breaks":[],"warnings":[]}]','[{"service":"simulated é","experiment":"imported","series":{"service":"simulated é","experiment":"imported","environment":"imported","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-25T19:30:15.447794Z","metric":"time","unit":"s","currency":null,"status":"stable","current":true,"versions":[{"version":"1.1","released_at":null,"measured_at":"2026-12-25T19:30:15.447794Z","sweeps":[2],"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.04886813668313746,"low":0.04518729765024756,"high":0.05053374043704139},"beta":{"value":0.00005986150386249993,"low":0.0,"high":0.0005762860936008308},"speed":{"value":100.28711466587468,"low":100.06740614974471,"high":100.5073055751626},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null}},{"version":"1.2","released_at":null,"measured_at":"2026-12-25T19:30:15.447794Z","sweeps":[3],"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"beta":{"value":0.00005158452772647446,"low":0.0,"high":0.0013854986491999887},"speed":{"value":100.32765281636186,"low":99.68278113983465,"high":100.97669632150816},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null}}],"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.04870333329274609,"after":0.14760773778827274,"change":{"value":0.09890440449552663,"low":0.09262628764426557,"high":0.1051825213467877},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","effect":{"workers":8,"time_change":{"value":0.5146049503909913,"low":0.4819395698422599,"high":0.5472703309397231},"ceiling_before":20.532475549244197,"ceiling_after":6.774712592874984,"peak_before":109.53211898057896,"peak_after":103.68197261330226,"run_time_before":null,"run_time_after":null},"monthly_cost":null,"cause":null}],"checks":[],"breaks":[],"marks":[{"action":"exclude","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.0","sweep":1,"reason":"a noisy host","marked_at":"2026-12-25T19:30:16.928807Z"},{"action":"accept","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.2","sweep":null,"reason":"planned","marked_at":"2026-12-25T19:30:18.370385Z"}],"warnings":[]}]');
INSERT INTO "drift" VALUES(2,'1.1','[{"service":"traced","experiment":"job","series":"e22cca2759e0","current":true,"status":"unknown","version":"1.0","dated":"2026-12-25T19:30:23.588308Z","measured_at":"2026-12-25T19:30:23.588308Z","alpha":{"value":0.3503522575540153,"low":0.034321551434035424,"high":0.7631121866639561},"trend":[0.3503522575540153],"ceiling":{"value":2.854270176483238,"low":1.3104233132111671,"high":29.13621203639229},"currency":null,"changes":[],"dates":[],"breaks":[],"warnings":["few-points"]}]','[{"service":"traced","experiment":"job","series":{"service":"traced","experiment":"job","environment":"AMD EPYC, 2 cores, 1 thread per worker, local","mode":"strong","size":4.0,"params":{"seconds_per_item":0.02},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-25T19:30:23.588308Z","metric":"time","unit":"s","currency":null,"status":"unknown","current":true,"versions":[{"version":"1.0","released_at":null,"measured_at":"2026-12-25T19:30:23.588308Z","sweeps":[4],"workers":[1,2],"law":"amdahl","alpha":{"value":0.3503522575540153,"low":0.034321551434035424,"high":0.7631121866639561},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.12010216947557621,"low":0.10289783550460851,"high":0.1401830373010518},"scheduler_seconds_per_task":{"value":0.0018021866384254578,"low":0.001111071241024353,"high":0.002923193904942468}}],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"few-points","message":"Following scaling takes two versions that share two counts, with enough repeats for their noise.","remedy":"Measure more, at the same counts."}]}]');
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
INSERT INTO "fit" VALUES('68784686e17f',2,1,'2026-12-25 19:30:15.447794',12,1.0,8.0,'usl','',4.92687138404795735291e-02,4.80803075466985363473e-02,5.04632996074295472888e-02,2.02968562004229120527e+01,1.98163815640143603502e+01,2.07985358460683471553e+01,4.88681366831374627834e-02,4.51872976502475584559e-02,5.05337404370413897924e-02,5.98615038624999290517e-05,0.0,5.76286093600830826196e-04,1.26051075027015784262e+02,4.07100305185078212852e+01,NULL,1.00287114665874682378e+02,1.0006740614974471271e+02,1.00507305575162604323e+02,'{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.17294146759635,100.45370406767017,100.18245244038002],"outliers":[],"typical":{"value":100.26943364781853,"low":100.02814344734927,"high":100.51130589408845},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[52.71611837567378,52.61730418056063,52.577266582978154],"outliers":[],"typical":{"value":52.636824924425476,"low":52.4506319998952,"high":52.823678809631026},"speedup":{"value":1.9049293682090942,"low":1.8967840813709336,"high":1.9131096330388604},"efficiency":{"value":0.9524646841045471,"low":0.9483920406854668,"high":0.9565548165194302},"karp_flatt":{"value":0.04990769389013394,"low":0.04541839393862612,"high":0.05441627206954691}},{"workers":4,"values":[28.797539590995854,28.672916494312677,28.75408598751458],"outliers":[],"typical":{"value":28.741536872853928,"low":28.591915769720302,"high":28.891940941168453},"speedup":{"value":3.4886594301267837,"low":3.4686620735864007,"high":3.5087720744236908},"efficiency":{"value":0.8721648575316959,"low":0.8671655183966002,"high":0.8771930186059227},"karp_flatt":{"value":0.048857407849126476,"low":0.04666665100658163,"high":0.05106079473309485}},{"workers":8,"values":[16.765403549846937,16.924103142308066,16.921192013916464],"outliers":[],"typical":{"value":16.871329401030565,"low":16.741055222625146,"high":17.002617336414467},"speedup":{"value":5.943185107967467,"low":5.895137213422681,"high":5.991624613442856},"efficiency":{"value":0.7428981384959333,"low":0.7368921516778352,"high":0.748953076680357},"karp_flatt":{"value":0.049439937259884346,"low":0.04788530457406294,"high":0.05100724086830514}}],"amdahl":{"alpha":{"value":0.049268713840479574,"low":0.048080307546698536,"high":0.05046329960742955},"ceiling":{"value":20.296856200422912,"low":19.81638156401436,"high":20.798535846068347},"single_worker":{"value":100.27725937990913,"low":100.08717038380335,"high":100.46770939957368},"band":{"log_t1":4.607938943238819,"spread":[3.6002524670193925e-6,-1.2022980778644232e-6,0.0,-1.2022980778644232e-6,1.4199681420985517e-6,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.04886813668313746,"low":0.04518729765024756,"high":0.05053374043704139},"beta":{"value":0.00005986150386249993,"low":0.0,"high":0.0005762860936008308},"peak":{"value":126.05107502701578,"low":40.71003051850782,"high":null},"single_worker":{"value":100.28711466587468,"low":100.06740614974471,"high":100.5073055751626},"band":{"log_t1":4.608037218777737,"spread":[4.810119088472444e-6,-4.293200836177495e-6,4.3742468142496204e-7,-4.293200836177495e-6,0.000013548575986045888,-1.784032151575115e-6,4.3742468142496204e-7,-1.784032151575115e-6,2.666943568864034e-7]}},"forecasts":[],"warnings":[]}');
INSERT INTO "fit" VALUES('68784686e17f',3,1,'2026-12-25 19:30:15.447794',12,1.0,8.0,'usl','',1.48160741584914129598e-01,1.44761624258695653644e-01,1.51596559544536768626e-01,6.74942626030849268659e+00,6.59645577052964160458e+00,6.90790812220339667248e+00,1.47795673623163620336e-01,1.3769682051501605513e-01,1.51836580394709763641e-01,5.15845277264744575497e-05,0.0,1.38602917415986057192e-03,1.2853225824342024452e+02,2.49354097200336717317e+01,NULL,1.00327652816361862159e+02,9.96827811398346455042e+01,1.00976696321508157443e+02,'{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.09457138145362,100.90391454613416,100.14070423054527],"outliers":[],"typical":{"value":100.37474618497266,"low":99.65209528472701,"high":101.10263756031455},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[57.349906061953824,57.82989041187007,57.34099618598961],"outliers":[],"typical":{"value":57.503752477325214,"low":57.00374741872964,"high":58.00814330124223},"speedup":{"value":1.7455338453703917,"low":1.7258602846782694,"high":1.765431670444598},"efficiency":{"value":0.8727669226851958,"low":0.8629301423391347,"high":0.882715835222299},"karp_flatt":{"value":0.14578127791937034,"low":0.13286740771809624,"high":0.15884235691351756}},{"workers":4,"values":[36.17520949242554,36.19106507074989,36.42761783041952],"outliers":[],"typical":{"value":36.26386368868165,"low":35.88487303338529,"high":36.64685697530036},"speedup":{"value":2.767899941569125,"low":2.732831039202031,"high":2.8034188636760398},"efficiency":{"value":0.6919749853922813,"low":0.6832077598005077,"high":0.7008547159190099},"karp_flatt":{"value":0.14837964816175112,"low":0.14227641254137802,"high":0.154561203213887}},{"workers":8,"values":[25.31408855295978,25.72433601215894,25.585240819132792],"outliers":[],"typical":{"value":25.54211377194078,"low":25.21755554251803,"high":25.870849172465956},"speedup":{"value":3.9297744533280983,"low":3.87247446070765,"high":3.987922298965427},"efficiency":{"value":0.4912218066660123,"low":0.4840593075884562,"high":0.49849028737067835},"karp_flatt":{"value":0.14796289183702774,"low":0.14372244851394037,"high":0.15226607989183272}}],"amdahl":{"alpha":{"value":0.14816074158491413,"low":0.14476162425869565,"high":0.15159655954453677},"ceiling":{"value":6.749426260308493,"low":6.596455770529642,"high":6.907908122203397},"single_worker":{"value":100.317125519767,"low":99.77051006779872,"high":100.86673572892482},"band":{"log_t1":4.608336423361732,"spread":[0.00002985282646287136,-0.000012620155097448588,0.0,-0.000012620155097448588,0.000011682490914796958,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"beta":{"value":0.00005158452772647446,"low":0.0,"high":0.0013860291741598606},"peak":{"value":128.53225824342024,"low":24.93540972003367,"high":null},"single_worker":{"value":100.32765281636186,"low":99.68278113983465,"high":100.97669632150816},"band":{"log_t1":4.608441358029774,"spread":[0.0000415818973726419,-0.00004023299879866446,3.6436463427932056e-6,-0.00004023299879866446,0.000103049443823697,-0.000012670688570278689,3.6436463427932056e-6,-0.000012670688570278689,1.7902172981696373e-6]}},"forecasts":[],"warnings":[]}');
INSERT INTO "fit" VALUES('e22cca2759e0',4,1,'2026-12-25 19:30:23.588308',4,1.0,2.0,'amdahl','few-points,few-repeats',3.50352257554015278362e-01,3.43215514340354244104e-02,7.63112186663956082455e-01,2.85427017648323788634e+00,1.31042331321116711784e+00,2.91362120363922905141e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.20102169475576212032e-01,1.02897835504608514689e-01,1.40183037301051804934e-01,'{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.11827988699951675,0.12195252699893899],"outliers":[],"typical":{"value":0.12010216947557616,"low":0.09964898490151458,"high":0.14475341747832268},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.0815537119997316,0.08062915900154621],"outliers":[],"typical":{"value":0.08109011784423958,"low":0.06371145596840568,"high":0.10320918133237275},"speedup":{"value":1.481095017105193,"low":1.134374084077194,"high":1.9337910487247654},"efficiency":{"value":0.7405475085525965,"low":0.567187042038597,"high":0.9668955243623827},"karp_flatt":{"value":0.350352257554015,"low":0.034237903479228615,"high":0.7630868230095251}}],"amdahl":{"alpha":{"value":0.3503522575540153,"low":0.034321551434035424,"high":0.7631121866639561},"ceiling":{"value":2.854270176483238,"low":1.3104233132111671,"high":29.13621203639229},"single_worker":{"value":0.12010216947557621,"low":0.10289783550460851,"high":0.1401830373010518},"band":{"log_t1":-2.1194124861494728,"spread":[0.02390307248803806,-0.03227756789669947,0.0,-0.03227756789669947,0.12970070273735387,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}]}');
CREATE TABLE lease (
	id VARCHAR NOT NULL, 
	resource VARCHAR NOT NULL, 
	system VARCHAR NOT NULL, 
	pid INTEGER NOT NULL, 
	born FLOAT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_lease PRIMARY KEY (id)
);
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
INSERT INTO "mark" VALUES(1,'exclude','68784686e17f',1,1,'a noisy host','2026-12-25 19:30:16.928807');
INSERT INTO "mark" VALUES(2,'accept','68784686e17f',3,NULL,'planned','2026-12-25 19:30:18.370385');
CREATE TABLE offload (
	id INTEGER NOT NULL, 
	service VARCHAR NOT NULL, 
	experiment VARCHAR NOT NULL, 
	version VARCHAR NOT NULL, 
	record VARCHAR NOT NULL, 
	CONSTRAINT pk_offload PRIMARY KEY (id)
);
CREATE TABLE roofline (
	id INTEGER NOT NULL, 
	environment VARCHAR NOT NULL, 
	service VARCHAR, 
	experiment VARCHAR, 
	record VARCHAR NOT NULL, 
	CONSTRAINT pk_roofline PRIMARY KEY (id)
);
INSERT INTO "roofline" VALUES(1,'AMD EPYC, 2 cores, 1 thread per worker, local',NULL,NULL,'{"environment":"AMD EPYC, 2 cores, 1 thread per worker, local","measured_at":"2026-12-25T19:30:38.956928Z","roofs":[{"unit":"core","name":"one core","flops":{"float64":{"value":51480779436.064255,"low":50097146041.76736,"high":52409451646.555695},"float32":{"value":99602240252.67383,"low":94329990894.12123,"high":103113500482.6015}},"bandwidth":{"value":47145495746.56871,"low":45235923896.65909,"high":48810450757.19823},"host_to_device":null},{"unit":"host","name":"host of 2 cores","flops":{"float64":{"value":51435709065.61777,"low":51027042228.132614,"high":52267391534.72603},"float32":{"value":103073709046.12614,"low":101970075086.50761,"high":103860877420.21017}},"bandwidth":{"value":44683405417.38279,"low":42163736447.64503,"high":46238268043.57358},"host_to_device":null}],"workloads":[],"warnings":[]}');
CREATE TABLE schedule_alert (
	id INTEGER NOT NULL, 
	subject VARCHAR NOT NULL, 
	route VARCHAR NOT NULL, 
	service VARCHAR, 
	experiment VARCHAR, 
	title VARCHAR NOT NULL, 
	body VARCHAR NOT NULL, 
	raised_at DATETIME NOT NULL, 
	next_at DATETIME NOT NULL, 
	attempts INTEGER NOT NULL, 
	sent_at DATETIME, 
	CONSTRAINT pk_schedule_alert PRIMARY KEY (id), 
	CONSTRAINT uq_schedule_alert_subject_route UNIQUE (subject, route)
);
CREATE TABLE schedule_entry (
	"key" VARCHAR NOT NULL, 
	folder VARCHAR NOT NULL, 
	file VARCHAR NOT NULL, 
	service VARCHAR, 
	experiment VARCHAR, 
	cron VARCHAR, 
	timezone VARCHAR NOT NULL, 
	grace FLOAT NOT NULL, 
	fault VARCHAR, 
	listed_at DATETIME NOT NULL, 
	CONSTRAINT pk_schedule_entry PRIMARY KEY ("key")
);
INSERT INTO "schedule_entry" VALUES('["traced", "job"]','folder','folder/job.toml','traced','job','0 2 * * *','UTC',3600.0,NULL,'2026-12-25 19:30:19.962998');
CREATE TABLE schedule_slot (
	id INTEGER NOT NULL, 
	service VARCHAR NOT NULL, 
	experiment VARCHAR NOT NULL, 
	due_at DATETIME NOT NULL, 
	started_at DATETIME NOT NULL, 
	status VARCHAR NOT NULL, 
	error VARCHAR, 
	lease VARCHAR NOT NULL, 
	CONSTRAINT pk_schedule_slot PRIMARY KEY (id), 
	CONSTRAINT uq_schedule_slot_service_experiment_due_at UNIQUE (service, experiment, due_at)
);
INSERT INTO "schedule_slot" VALUES(1,'traced','job','2026-12-25 19:30:19.962998','2026-12-25 19:30:19.962998','complete',NULL,'b7b67ff434e74d478d50876533d36901');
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
	startup_seconds FLOAT, code VARCHAR, stop VARCHAR, lease VARCHAR, slot INTEGER, 
	CONSTRAINT pk_sweep PRIMARY KEY (id), 
	CONSTRAINT fk_sweep_series_id FOREIGN KEY(series_id) REFERENCES series (id), 
	CONSTRAINT fk_sweep_version_id FOREIGN KEY(version_id) REFERENCES version (id), 
	CONSTRAINT uq_sweep_uid UNIQUE (uid)
);
INSERT INTO "sweep" VALUES(1,'f02e61c7c8e143d79093182163db4869','68784686e17f',1,'complete','2026-12-25 19:30:15.447794',NULL,NULL,'a noisy host',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sweep" VALUES(2,'55b59780b47f4a1f8d7efbc46990d452','68784686e17f',2,'complete','2026-12-25 19:30:15.447794',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sweep" VALUES(3,'bf74c8709e614ef7bbeb56876eaf890c','68784686e17f',3,'complete','2026-12-25 19:30:15.447794',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sweep" VALUES(4,'08403965eeef47a18507c42c8773c096','e22cca2759e0',4,'complete','2026-12-25 19:30:23.588308','2026-12-25 19:30:24.680068',NULL,NULL,'{"service": "traced", "name": "job", "owner": null, "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.0", "command": null, "package": null}, "revision": 1, "environment": null, "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}','[[2, 1], [1, 2]]','{"cluster": "local", "cpu": "AMD EPYC", "cores": 2, "threads": 1, "memory_bytes": 25273536512, "worker_memory_bytes": 12636768256, "system": "Linux-7.3.0-fc-v793-x86_64-with-glibc2.36", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}','{"python": "3.11.7", "alembic": "1.20.1", "altair": "6.4.0", "annotated-doc": "0.0.7", "annotated-types": "0.8.0", "anyio": "4.16.0", "apprise": "2.4.0", "ast_serialize": "0.13.1", "attrs": "26.1.0", "build": "1.6.1", "certifi": "2026.10.19.post1", "charset-normalizer": "3.5.3", "click": "8.5.1", "cloudpickle": "3.1.3", "cronsim": "2.9", "dask": "2026.11.0", "dask-jobqueue": "0.9.0", "distributed": "2026.11.0", "et_xmlfile": "2.0.0", "execnet": "2.1.2", "fsspec": "2026.9.0", "greenlet": "3.5.6", "grimp": "3.21", "h11": "0.16.0", "hatchling": "1.33.0", "hypothesis": "6.177.3", "idna": "3.22", "import-linter": "2.18", "importlib_metadata": "10.2.0", "iniconfig": "2.3.1", "itsdangerous": "2.2.0", "jinja2": "3.1.6", "jsonschema": "4.26.0", "jsonschema-specifications": "2025.9.1", "lazy-importer": "0.1.0", "librt": "0.17.0", "locket": "1.0.0", "mako": "1.4.3", "markdown": "3.11.4", "markdown-it-py": "4.4.0", "markupsafe": "3.0.4", "mdurl": "0.1.2", "msgpack": "1.2.4", "mypy": "2.5.0", "mypy_extensions": "1.2.0", "narwhals": "2.31.0", "numpy": "2.4.6", "numpy-typing-compat": "20251206.2.4", "oauthlib": "4.0.1", "openpyxl": "3.1.5", "optype": "0.17.1", "packaging": "26.4", "pandas": "3.1.2", "pandas-stubs": "3.1.2.261202", "partd": "1.4.2", "pathspec": "1.1.1", "pillow": "13.0.0", "pip": "26.3.1", "playwright": "1.66.1", "pluggy": "1.7.0", "protobuf": "7.37.1", "psutil": "7.2.2", "psycopg": "3.3.11", "psycopg-binary": "3.3.11", "pyarrow": "26.0.1", "pydantic": "2.14.4", "pydantic_core": "2.50.5", "pydeck": "0.9.4", "pygments": "2.21.1", "pyproject_hooks": "1.3.3", "pytest": "9.2.0", "pytest-xdist": "3.9.0", "python-dateutil": "4.0.0", "python-multipart": "0.0.37", "pyyaml": "6.0.5", "referencing": "0.37.0", "requests": "2.34.2", "requests-oauthlib": "2.0.0", "rich": "15.0.0", "rpds-py": "2026.9.1", "ruff": "0.17.8", "scalewatch": "0.1.0", "scipy": "1.17.1", "scipy-stubs": "1.17.1.5", "setuptools": "65.5.0", "shellingham": "1.5.4", "sortedcontainers": "2.4.0", "sqlalchemy": "2.1.10", "sqlmodel": "0.0.51", "starlette": "1.11.2", "streamlit": "1.69.0", "tblib": "3.2.2", "threadpoolctl": "3.8.0", "tomlkit": "0.15.3", "toolz": "1.2.0", "tornado": "6.6.2", "trove-classifiers": "2026.9.21.13", "typer": "0.29.5", "types-openpyxl": "3.1.5.20261216", "types-psutil": "7.2.2.20261217", "typing-inspection": "0.4.5", "typing_extensions": "4.16.0", "tzdata": "2026.6", "urllib3": "2.8.1", "uvicorn": "0.58.0", "vl-convert-python": "1.9.0.post1", "watchdog": "7.1.1", "websockets": "17.4", "zict": "3.0.0", "zipp": "4.1.2"}',1.49242097399837803095e+00,'e3b0c44298fc1c14','done','b7b67ff434e74d478d50876533d36901',1);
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
INSERT INTO "task" VALUES(37,0,'process-7e3602a0-9579-4086-9fe1-023cf460fbc2',0,0,0,4.234790802001953125e-03,6.941318511962890625e-03,0.0271909236907959,NULL,NULL,0.0,0.0,0.0,2.1312699999999996708e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(37,1,'process-d177a696-1b95-41b1-9b26-60be4a223902',0,1,0,4.234790802001953125e-03,7.0209503173828125e-03,0.0272064208984375,NULL,NULL,0.0,0.0,0.0,0.000189201,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(37,2,'process-b31a967f-1490-4a8a-90c8-45744cf47d9b',0,0,0,4.234790802001953125e-03,2.84564495086669921875e-02,4.8664093017578125e-02,NULL,NULL,0.0,0.0,0.0,1.81089999999999961936e-04,0.0,1.75039996975101530551e-04,28,0,X'');
INSERT INTO "task" VALUES(37,3,'process-dbfc30eb-ae51-47eb-907f-c4da783e4238',0,1,0,4.234790802001953125e-03,3.041172027587890625e-02,5.06017208099365234375e-02,NULL,NULL,0.0,0.0,0.0,0.000151986,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(37,4,'merge-5951aed1-d297-4db9-819d-359266234ccb',1,1,0,4.234790802001953125e-03,5.725002288818359375e-02,7.7512264251708984375e-02,5.3227901458740234375e-02,5.623626708984375e-02,3.008365631103515625e-03,0.0,0.0,3.10571999999999953136e-04,0.0,0.0,28,0,X'03000000020000000000000001000000');
INSERT INTO "task" VALUES(38,0,'process-9a2127c3-f6ed-4631-b098-d3761b3f016e',0,0,0,4.2667388916015625e-03,6.4456462860107421875e-03,2.6712894439697265625e-02,NULL,NULL,0.0,0.0,0.0,2.43070999999999868765e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(38,1,'process-7e474d9b-fb68-47b6-a3b7-6be0bce1137f',0,1,0,4.2667388916015625e-03,7.923603057861328125e-03,2.81429290771484375e-02,NULL,NULL,0.0,0.0,0.0,1.76523000000000044457e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(38,2,'process-f965fb2e-3dda-4222-84c9-cf3df8be26c6',0,0,0,4.2667388916015625e-03,2.7737140655517578125e-02,4.793071746826171875e-02,NULL,NULL,0.0,0.0,0.0,1.64273999999999843757e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(38,3,'process-d8dcf3c3-8c09-47ee-81a2-91b149e41e7c',0,1,0,4.2667388916015625e-03,0.0299224853515625,5.0106525421142578125e-02,NULL,NULL,0.0,0.0,0.0,1.42482000000000198769e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(38,4,'merge-0578de2f-2fd5-463d-8670-87c78493abc6',1,1,0,4.2667388916015625e-03,5.43735027313232421875e-02,7.4622631072998046875e-02,5.23602962493896484375e-02,5.383968353271484375e-02,1.4793872833251953125e-03,0.0,0.0,1.97523000000000229642e-04,0.0,0.0,28,0,X'03000000020000000100000000000000');
INSERT INTO "task" VALUES(39,0,'process-9f545212-782a-41d6-8d32-378484ffb4aa',0,0,0,3.38459014892578125e-03,4.6482086181640625e-03,2.489376068115234375e-02,NULL,NULL,0.0,0.0,0.0,2.01629000000000044301e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(39,1,'process-d6456663-4b28-4531-8da5-a6efdb15f3ff',0,0,0,3.38459014892578125e-03,2.64685153961181640625e-02,4.67402935028076171875e-02,NULL,NULL,0.0,0.0,0.0,2.14649000000000349935e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(39,2,'process-b0982d95-fad3-4056-ade9-bd406c3f9f7d',0,0,0,3.38459014892578125e-03,4.7551631927490234375e-02,6.776905059814453125e-02,NULL,NULL,0.0,0.0,0.0,1.5918700000000030395e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(39,3,'process-62fa1a51-cfdb-4d9a-a990-28cf7c3245fb',0,0,0,3.38459014892578125e-03,6.8493366241455078125e-02,8.86809825897216796875e-02,NULL,NULL,0.0,0.0,0.0,1.42361000000000136739e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(39,4,'merge-5718d979-3c4d-4455-a35c-a4a890450187',1,0,0,3.38459014892578125e-03,9.15405750274658203125e-02,1.117763519287109375e-01,NULL,NULL,0.0,0.0,0.0,1.89091000000000172137e-04,0.0,0.0,28,0,X'02000000030000000100000000000000');
INSERT INTO "task" VALUES(40,0,'process-3a1e4942-f685-48c1-8dd5-16f36df3003c',0,0,0,6.5062046051025390625e-03,8.46385955810546875e-03,2.86819934844970703125e-02,NULL,NULL,0.0,0.0,0.0,1.6530599999999961297e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(40,1,'process-ad840335-bedb-47db-98be-7f4739c90408',0,0,0,6.5062046051025390625e-03,3.01830768585205078125e-02,5.035114288330078125e-02,NULL,NULL,0.0,0.0,0.0,1.33659000000000381669e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(40,2,'process-ce7c8475-e9d2-4bf6-b9a7-8e4c2b498cc1',0,0,0,6.5062046051025390625e-03,0.05126953125,7.15067386627197265625e-02,NULL,NULL,0.0,0.0,0.0,1.8328199999999988945e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(40,3,'process-a0809945-8573-423a-bffc-82a00b3b5300',0,0,0,6.5062046051025390625e-03,7.233428955078125e-02,9.25104618072509765625e-02,NULL,NULL,0.0,0.0,0.0,1.27729000000000036951e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(40,4,'merge-03689de8-2efc-4605-955d-e795f364ea47',1,0,0,6.5062046051025390625e-03,9.49485301971435546875e-02,1.1515712738037109375e-01,NULL,NULL,0.0,0.0,0.0,1.64763999999999535828e-04,0.0,0.0,28,0,X'03000000020000000100000000000000');
INSERT INTO "task" VALUES(41,0,'process-96aa5ca4-8922-4b9c-ad64-7327a20f5463',0,0,0,2.888202667236328125e-03,5.2988529205322265625e-03,2.77736186981201171875e-02,NULL,NULL,0.0,0.0,0.0,1.33848999999999253296e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(41,1,'process-f2f77dc2-8773-4204-b674-91619462cb60',0,1,0,2.888202667236328125e-03,5.23662567138671875e-03,2.77740955352783203125e-02,NULL,NULL,0.0,0.0,0.0,1.83463000000000028832e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(41,2,'process-07062676-f9f7-4d07-9b16-1c9f81914ce4',0,0,0,2.888202667236328125e-03,2.84404754638671875e-02,4.86190319061279296875e-02,NULL,NULL,0.0,0.0,0.0,1.420809999999996312e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(41,3,'process-662371ea-3a5b-4942-97d1-896514a18055',0,1,0,2.888202667236328125e-03,2.8477191925048828125e-02,5.00161647796630859375e-02,NULL,NULL,0.0,0.0,0.0,1.24635000000000110281e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(41,4,'merge-a977107d-d5a1-470b-abae-0cb3a96c19d1',1,1,0,2.888202667236328125e-03,5.3919315338134765625e-02,7.42776393890380859375e-02,5.224514007568359375e-02,5.32262325286865234375e-02,9.810924530029296875e-04,0.0,0.0,0.000318493,0.0,0.000169260998518439,28,0,X'03000000020000000000000001000000');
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
INSERT INTO "task_group" VALUES(37,0,'process',4,8.08327198028564453125e-02,2.02496051788330078125e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(37,1,'merge',1,2.0262241363525390625e-02,2.0262241363525390625e-02,3.008365631103515625e-03,0.0,28);
INSERT INTO "task_group" VALUES(38,0,'process',4,8.08641910552978515625e-02,2.02672481536865234375e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(38,1,'merge',1,2.02491283416748046875e-02,2.02491283416748046875e-02,1.4793872833251953125e-03,0.0,28);
INSERT INTO "task_group" VALUES(39,0,'process',4,8.09223651885986328125e-02,2.0271778106689453125e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(39,1,'merge',1,2.02357769012451171875e-02,2.02357769012451171875e-02,0.0,0.0,28);
INSERT INTO "task_group" VALUES(40,0,'process',4,8.0799579620361328125e-02,2.02372074127197265625e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(40,1,'merge',1,2.02085971832275390625e-02,2.02085971832275390625e-02,0.0,0.0,28);
INSERT INTO "task_group" VALUES(41,0,'process',4,8.67297649383544921875e-02,0.0225374698638916,0.0,0.0,112);
INSERT INTO "task_group" VALUES(41,1,'merge',1,2.03583240509033203125e-02,2.03583240509033203125e-02,9.810924530029296875e-04,0.0,28);
CREATE TABLE trace_summary (
	series_id VARCHAR NOT NULL, 
	version VARCHAR NOT NULL, 
	record VARCHAR NOT NULL, 
	CONSTRAINT pk_trace_summary PRIMARY KEY (series_id, version), 
	CONSTRAINT fk_trace_summary_series_id FOREIGN KEY(series_id) REFERENCES series (id)
);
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
	last_fetch_seconds FLOAT, foreign_cpu_share FLOAT, device_copy_seconds FLOAT, held_seconds FLOAT, worker_seconds FLOAT, 
	CONSTRAINT pk_trial PRIMARY KEY (id), 
	CONSTRAINT fk_trial_sweep_id FOREIGN KEY(sweep_id) REFERENCES sweep (id)
);
INSERT INTO "trial" VALUES(1,1,'timed','ok',0,0,1,1.0,1.0006288487479871208e+02,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(2,1,'timed','ok',0,0,1,2.0,5.24653339235396387607e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(3,1,'timed','ok',0,0,1,4.0,2.88422083079352518106e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(4,1,'timed','ok',0,0,1,8.0,1.68838532689542049065e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(5,1,'timed','ok',0,0,1,1.0,9.9732523670509863221e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(6,1,'timed','ok',0,0,1,2.0,5.25950045589815076132e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(7,1,'timed','ok',0,0,1,4.0,2.89380624237932586595e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(8,1,'timed','ok',0,0,1,8.0,1.69550994582647049924e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(9,1,'timed','ok',0,0,1,1.0,9.96487507107537737703e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(10,1,'timed','ok',0,0,1,2.0,5.21688754986230236471e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(11,1,'timed','ok',0,0,1,4.0,2.86605437578865540615e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(12,1,'timed','ok',0,0,1,8.0,1.68784872397790159932e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(13,2,'timed','ok',0,0,1,1.0,1.00172941467596345434e+02,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(14,2,'timed','ok',0,0,1,2.0,5.27161183756737798927e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(15,2,'timed','ok',0,0,1,4.0,2.87975395909958535867e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(16,2,'timed','ok',0,0,1,8.0,1.67654035498469369258e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(17,2,'timed','ok',0,0,1,1.0,1.00453704067670173576e+02,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(18,2,'timed','ok',0,0,1,2.0,5.26173041805606302992e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(19,2,'timed','ok',0,0,1,4.0,2.86729164943126768605e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(20,2,'timed','ok',0,0,1,8.0,1.69241031423080663382e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(21,2,'timed','ok',0,0,1,1.0,1.00182452440380018285e+02,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(22,2,'timed','ok',0,0,1,2.0,5.25772665829781544761e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(23,2,'timed','ok',0,0,1,4.0,2.87540859875145784476e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(24,2,'timed','ok',0,0,1,8.0,1.6921192013916463992e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(25,3,'timed','ok',0,0,1,1.0,1.00094571381453619092e+02,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(26,3,'timed','ok',0,0,1,2.0,5.73499060619538241195e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(27,3,'timed','ok',0,0,1,4.0,3.61752094924255374053e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(28,3,'timed','ok',0,0,1,8.0,2.53140885529597809973e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(29,3,'timed','ok',0,0,1,1.0,1.0090391454613416044e+02,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(30,3,'timed','ok',0,0,1,2.0,5.78298904118700676227e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(31,3,'timed','ok',0,0,1,4.0,3.6191065070749893096e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(32,3,'timed','ok',0,0,1,8.0,2.57243360121589397242e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(33,3,'timed','ok',0,0,1,1.0,1.00140704230545267709e+02,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(34,3,'timed','ok',0,0,1,2.0,5.73409961859896100122e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(35,3,'timed','ok',0,0,1,4.0,3.64276178304195212835e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(36,3,'timed','ok',0,0,1,8.0,2.55852408191327924664e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(37,4,'warm-up','ok',0,1,1,2.0,8.59143889974802732467e-02,'2626979ee45a4af8','2026-12-25 19:30:23.606568',8.59143889974802732467e-02,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["host"]',2,5,0,62849024,7.00000000010913892012e-01,1.12097147406101049771e-01,8.29324799999997530619e-03,4.24095000000002109175e-03,1.4717578887939453125e-03,2.7630329132080078125e-03,6.941318511962890625e-03,8.40212474577128887176e-03,1,3.628253936767578125e-03,3.628253936767578125e-03,NULL,NULL,2.21622788001695880666e-01,4.43245576003391761332e-01);
INSERT INTO "trial" VALUES(38,4,'timed','ok',1,1,1,2.0,0.0815537119997316,'bb2e8db2f65a4d94','2026-12-25 19:30:23.843926',0.0815537119997316,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["host"]',2,5,0,63131648,6.84210526312766242895e-01,8.8114900218768180129e-02,8.42287200000002567179e-03,4.12081200000002922934e-03,1.341342926025390625e-03,2.925395965576171875e-03,6.4456462860107421875e-03,6.93108092673355713486e-03,1,5.995273590087890625e-03,5.995273590087890625e-03,NULL,NULL,1.41187877001357264816e-01,2.82375754002714529633e-01);
INSERT INTO "trial" VALUES(39,4,'timed','ok',1,2,1,1.0,1.18279886999516747891e-01,'c2de25cc8efe414f','2026-12-25 19:30:24.018651',1.18279886999516747891e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["host"]',1,5,0,63139840,5.92592592596584921693e-01,6.38454276049983671104e-02,9.0080620000000388714e-03,4.03294100000006761064e-03,1.28078460693359375e-03,2.1038055419921875e-03,4.6482086181640625e-03,0.00650353507080581,1,4.8615932464599609375e-03,4.8615932464599609375e-03,NULL,NULL,1.80661352998868096619e-01,1.80661352998868096619e-01);
INSERT INTO "trial" VALUES(40,4,'timed','ok',2,1,1,1.0,1.21952526998938992619e-01,'90a635b128394621','2026-12-25 19:30:24.270583',1.21952526998938992619e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["host"]',1,5,0,63139840,6.66666666661613893651e-01,8.20042970339075194541e-02,1.31518889999999721851e-02,0.00535306999999996,2.068042755126953125e-03,4.4381618499755859375e-03,8.46385955810546875e-03,6.79539961856789886951e-03,1,7.3378086090087890625e-03,7.3378086090087890625e-03,NULL,NULL,1.81174879999161930754e-01,1.81174879999161930754e-01);
INSERT INTO "trial" VALUES(41,4,'timed','ok',2,2,1,2.0,8.06291590015462134033e-02,'e05728a4cd104e86','2026-12-25 19:30:24.512092',8.06291590015462134033e-02,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["host"]',2,5,0,63139840,0.631578947360359,1.01466001021002144577e-01,6.60692500000004123705e-03,3.57417900000001065308e-03,1.10530853271484375e-03,1.782894134521484375e-03,5.23662567138671875e-03,6.35151961250812746584e-03,1,3.8700103759765625e-03,3.8700103759765625e-03,NULL,NULL,1.33861531001457478851e-01,2.67723062002914957702e-01);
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
CREATE INDEX ix_roofline_service ON roofline (service);
CREATE INDEX ix_schedule_slot_lease ON schedule_slot (lease);
CREATE INDEX ix_sweep_lease ON sweep (lease);
CREATE INDEX ix_sweep_slot ON sweep (slot);
CREATE INDEX ix_sweep_status ON sweep (status);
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
        trial.first_task_seconds, trial.gather_seconds, trial.worker_seconds, trial.foreign_cpu_share
    FROM trial
    JOIN sweep ON sweep.id = trial.sweep_id
    JOIN series ON series.id = sweep.series_id
    JOIN service ON service.id = series.service_id
    JOIN version ON version.id = sweep.version_id;
COMMIT;
