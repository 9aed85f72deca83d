BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('scalewatch_0003');
CREATE TABLE drift (
	service_id INTEGER NOT NULL, 
	method VARCHAR NOT NULL, 
	briefs VARCHAR NOT NULL, 
	record VARCHAR NOT NULL, 
	CONSTRAINT pk_drift PRIMARY KEY (service_id), 
	CONSTRAINT fk_drift_service_id FOREIGN KEY(service_id) REFERENCES service (id)
);
INSERT INTO "drift" VALUES(1,'2.2 forms 2 2','[{"experiment":"imported","series":"68784686e17f","current":true,"status":"stable","measured_at":"2026-12-27T13:05:20.767583Z","metric":"time","unit":"s","alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"trend":[0.04886813668313746,0.14779567362316362],"ceiling":{"value":6.749426260308493,"low":6.596455770529642,"high":6.907908122203397},"currency":null,"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.04886813668313746,"after":0.14779567362316362,"change":{"value":0.09892753694002615,"low":0.08869225140590642,"high":0.1043935687293934},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","branch":false,"effect":{"workers":8,"time_change":{"value":0.5139360488320839,"low":0.49146491112196194,"high":0.5367457476616943},"ceiling_before":20.296856200422912,"ceiling_after":6.749426260308493,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":16.871329401030565,"value_after":25.54211377194078,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-03-01T00:00:00Z","sweeps_before":[2],"sweeps_after":[3],"cause":null}],"breaks":[],"warnings":[],"basis":{"newest":"1.2","dated":"2026-03-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true}}]','[{"service":"simulated é","experiment":"imported","series":{"service":"simulated é","experiment":"imported","environment":"imported","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-27T13:05:20.767583Z","metric":"time","unit":"s","currency":null,"status":"stable","current":true,"versions":[{"version":"1.1","released_at":"2026-02-01T00:00:00Z","measured_at":"2026-12-27T13:05:20.767583Z","sweeps":[2],"current_sweeps":[2],"predecessor":null,"branch":false,"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.04886813668313746,"low":0.04518729765024756,"high":0.05053374043704139},"beta":{"value":0.00005986150386249993,"low":0.0,"high":0.0005762860936008308},"speed":{"value":100.28711466587468,"low":100.06740614974471,"high":100.5073055751626},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":20.296856200422912,"low":19.81638156401436,"high":20.798535846068347},"peak":null},{"version":"1.2","released_at":"2026-03-01T00:00:00Z","measured_at":"2026-12-27T13:05:20.767583Z","sweeps":[3],"current_sweeps":[3],"predecessor":"1.1","branch":false,"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"beta":{"value":0.00005158452772647446,"low":0.0,"high":0.0013860291741598606},"speed":{"value":100.32765281636186,"low":99.68278113983465,"high":100.97669632150816},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null},"ceiling":{"value":6.749426260308493,"low":6.596455770529642,"high":6.907908122203397},"peak":null}],"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.04886813668313746,"after":0.14779567362316362,"change":{"value":0.09892753694002615,"low":0.08869225140590642,"high":0.1043935687293934},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","branch":false,"effect":{"workers":8,"time_change":{"value":0.5139360488320839,"low":0.49146491112196194,"high":0.5367457476616943},"ceiling_before":20.296856200422912,"ceiling_after":6.749426260308493,"peak_before":null,"peak_after":null,"run_time_before":null,"run_time_after":null,"value_before":16.871329401030565,"value_after":25.54211377194078,"is_forecast":false},"monthly_cost":null,"basis":"versions","dated":"2026-03-01T00:00:00Z","sweeps_before":[2],"sweeps_after":[3],"cause":null}],"checks":[],"breaks":[],"marks":[{"action":"exclude","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.0","sweep":1,"reason":"a noisy host","marked_at":"2026-12-27T13:05:24.981357Z"},{"action":"accept","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.2","sweep":null,"reason":"planned","marked_at":"2026-12-27T13:05:27.041607Z"}],"warnings":[],"basis":{"newest":"1.2","dated":"2026-03-01T00:00:00Z","failed_check":null,"is_in_doubt":false,"is_comparable":true}}]');
INSERT INTO "drift" VALUES(2,'2.2 forms 2 2','[{"experiment":"tasks","series":"edfb65e5d654","current":true,"status":"unknown","measured_at":"2026-12-27T13:05:51.416740Z","metric":"time","unit":"s","alpha":{"value":0.5650427177908831,"low":0.0,"high":1.0},"trend":[0.5303905264404923,0.5650427177908831],"ceiling":{"value":1.7697776973564863,"low":1.0,"high":null},"currency":null,"changes":[],"breaks":[],"warnings":[{"code":"noisy","message":"The trials of 1.1 scatter too much for a change to show.","remedy":"Use more repeats, or a quieter machine."},{"code":"host-saturated","message":"Version 1.1: The host''s CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."}],"basis":{"newest":"1.1","dated":"2026-12-27T13:05:51.416740Z","failed_check":null,"is_in_doubt":false,"is_comparable":false}}]','[{"service":"simulated-tasks","experiment":"tasks","series":{"service":"simulated-tasks","experiment":"tasks","environment":"simulated","mode":"strong","size":4.0,"params":{"seconds_per_item":0.02},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-27T13:05:51.416740Z","metric":"time","unit":"s","currency":null,"status":"unknown","current":true,"versions":[{"version":"1.0","released_at":null,"measured_at":"2026-12-27T13:05:33.045254Z","sweeps":[5],"current_sweeps":[5],"predecessor":null,"branch":false,"workers":[1,2],"law":"amdahl","alpha":{"value":0.5303905264404923,"low":0.0,"high":1.0},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.1493282165405185,"low":0.03458422178807078,"high":0.644771375565941},"scheduler_seconds_per_task":{"value":0.004023357471585478,"low":0.001779131530160304,"high":0.009098487138106178},"ceiling":{"value":1.8854032079175833,"low":1.0,"high":null},"peak":null},{"version":"1.1","released_at":null,"measured_at":"2026-12-27T13:05:51.416740Z","sweeps":[7],"current_sweeps":[7],"predecessor":"1.0","branch":false,"workers":[1,2],"law":"amdahl","alpha":{"value":0.5650427177908831,"low":0.0,"high":1.0},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.13703367078260664,"low":0.06949168623373625,"high":0.270222640230588},"scheduler_seconds_per_task":{"value":0.002784393902654906,"low":0.00266842841212957,"high":0.0029053990618225236},"ceiling":{"value":1.7697776973564863,"low":1.0,"high":null},"peak":null}],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"noisy","message":"The trials of 1.1 scatter too much for a change to show.","remedy":"Use more repeats, or a quieter machine."},{"code":"host-saturated","message":"Version 1.1: The host''s CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."}],"basis":{"newest":"1.1","dated":"2026-12-27T13:05:51.416740Z","failed_check":null,"is_in_doubt":false,"is_comparable":false}}]');
INSERT INTO "drift" VALUES(3,'2.2 forms 2 2','[{"experiment":"failing","series":"13b279bf3e30","current":true,"status":"unknown","measured_at":null,"metric":"time","unit":"s","alpha":{"value":null,"low":null,"high":null},"trend":[],"ceiling":null,"currency":null,"changes":[],"breaks":[],"warnings":[{"code":"trials-failed","message":"Version 1.1 has no successful trial.","remedy":"Mend the failure, and measure it again."}],"basis":{"newest":null,"dated":"2026-12-27T13:05:44.629785Z","failed_check":null,"is_in_doubt":true,"is_comparable":false}}]','[{"service":"simulated-failure","experiment":"failing","series":{"service":"simulated-failure","experiment":"failing","environment":"simulated","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s"},"measured_at":null,"metric":"time","unit":"s","currency":null,"status":"unknown","current":true,"versions":[],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"trials-failed","message":"Version 1.1 has no successful trial.","remedy":"Mend the failure, and measure it again."}],"basis":{"newest":null,"dated":"2026-12-27T13:05:44.629785Z","failed_check":null,"is_in_doubt":true,"is_comparable":false}}]');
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
INSERT INTO "fit" VALUES('68784686e17f',2,1002,'2026-12-27 13:05:20.767583',12,1.0,8.0,'usl','',4.92687138404795735291e-02,4.80803075466985363473e-02,5.04632996074295472888e-02,2.02968562004229120527e+01,1.98163815640143603502e+01,2.07985358460683471553e+01,4.88681366831374627834e-02,4.51872976502475584559e-02,5.05337404370413897924e-02,5.98615038624999290517e-05,0.0,5.76286093600830826196e-04,1.26051075027015784262e+02,4.07100305185078212852e+01,NULL,1.00287114665874682378e+02,1.0006740614974471271e+02,1.00507305575162604323e+02,'{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.17294146759635,100.45370406767017,100.18245244038002],"outliers":[],"typical":{"value":100.26943364781853,"low":100.02814344734927,"high":100.51130589408845},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[52.71611837567378,52.61730418056063,52.577266582978154],"outliers":[],"typical":{"value":52.636824924425476,"low":52.4506319998952,"high":52.823678809631026},"speedup":{"value":1.9049293682090942,"low":1.8967840813709336,"high":1.9131096330388604},"efficiency":{"value":0.9524646841045471,"low":0.9483920406854668,"high":0.9565548165194302},"karp_flatt":{"value":0.04990769389013394,"low":0.04541839393862612,"high":0.05441627206954691}},{"workers":4,"values":[28.797539590995854,28.672916494312677,28.75408598751458],"outliers":[],"typical":{"value":28.741536872853928,"low":28.591915769720302,"high":28.891940941168453},"speedup":{"value":3.4886594301267837,"low":3.4686620735864007,"high":3.5087720744236908},"efficiency":{"value":0.8721648575316959,"low":0.8671655183966002,"high":0.8771930186059227},"karp_flatt":{"value":0.048857407849126476,"low":0.04666665100658163,"high":0.05106079473309485}},{"workers":8,"values":[16.765403549846937,16.924103142308066,16.921192013916464],"outliers":[],"typical":{"value":16.871329401030565,"low":16.741055222625146,"high":17.002617336414467},"speedup":{"value":5.943185107967467,"low":5.895137213422681,"high":5.991624613442856},"efficiency":{"value":0.7428981384959333,"low":0.7368921516778352,"high":0.748953076680357},"karp_flatt":{"value":0.049439937259884346,"low":0.04788530457406294,"high":0.05100724086830514}}],"amdahl":{"alpha":{"value":0.049268713840479574,"low":0.048080307546698536,"high":0.05046329960742955},"ceiling":{"value":20.296856200422912,"low":19.81638156401436,"high":20.798535846068347},"single_worker":{"value":100.27725937990913,"low":100.08717038380335,"high":100.46770939957368},"band":{"log_t1":4.607938943238819,"spread":[3.6002524670193925e-6,-1.2022980778644232e-6,0.0,-1.2022980778644232e-6,1.4199681420985517e-6,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.04886813668313746,"low":0.04518729765024756,"high":0.05053374043704139},"beta":{"value":0.00005986150386249993,"low":0.0,"high":0.0005762860936008308},"peak":{"value":126.05107502701578,"low":40.71003051850782,"high":null},"single_worker":{"value":100.28711466587468,"low":100.06740614974471,"high":100.5073055751626},"band":{"log_t1":4.608037218777737,"spread":[4.810119088472444e-6,-4.293200836177495e-6,4.3742468142496204e-7,-4.293200836177495e-6,0.000013548575986045888,-1.784032151575115e-6,4.3742468142496204e-7,-1.784032151575115e-6,2.666943568864034e-7]}},"forecasts":[],"warnings":[],"sweeps":[2],"earlier_sweeps":0}');
INSERT INTO "fit" VALUES('68784686e17f',3,1002,'2026-12-27 13:05:20.767583',12,1.0,8.0,'usl','',1.48160741584914129598e-01,1.44761624258695653644e-01,1.51596559544536768626e-01,6.74942626030849268659e+00,6.59645577052964160458e+00,6.90790812220339667248e+00,1.47795673623163620336e-01,1.3769682051501605513e-01,1.51836580394709763641e-01,5.15845277264744575497e-05,0.0,1.38602917415986057192e-03,1.2853225824342024452e+02,2.49354097200336717317e+01,NULL,1.00327652816361862159e+02,9.96827811398346455042e+01,1.00976696321508157443e+02,'{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.09457138145362,100.90391454613416,100.14070423054527],"outliers":[],"typical":{"value":100.37474618497266,"low":99.65209528472701,"high":101.10263756031455},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[57.349906061953824,57.82989041187007,57.34099618598961],"outliers":[],"typical":{"value":57.503752477325214,"low":57.00374741872964,"high":58.00814330124223},"speedup":{"value":1.7455338453703917,"low":1.7258602846782694,"high":1.765431670444598},"efficiency":{"value":0.8727669226851958,"low":0.8629301423391347,"high":0.882715835222299},"karp_flatt":{"value":0.14578127791937034,"low":0.13286740771809624,"high":0.15884235691351756}},{"workers":4,"values":[36.17520949242554,36.19106507074989,36.42761783041952],"outliers":[],"typical":{"value":36.26386368868165,"low":35.88487303338529,"high":36.64685697530036},"speedup":{"value":2.767899941569125,"low":2.732831039202031,"high":2.8034188636760398},"efficiency":{"value":0.6919749853922813,"low":0.6832077598005077,"high":0.7008547159190099},"karp_flatt":{"value":0.14837964816175112,"low":0.14227641254137802,"high":0.154561203213887}},{"workers":8,"values":[25.31408855295978,25.72433601215894,25.585240819132792],"outliers":[],"typical":{"value":25.54211377194078,"low":25.21755554251803,"high":25.870849172465956},"speedup":{"value":3.9297744533280983,"low":3.87247446070765,"high":3.987922298965427},"efficiency":{"value":0.4912218066660123,"low":0.4840593075884562,"high":0.49849028737067835},"karp_flatt":{"value":0.14796289183702774,"low":0.14372244851394037,"high":0.15226607989183272}}],"amdahl":{"alpha":{"value":0.14816074158491413,"low":0.14476162425869565,"high":0.15159655954453677},"ceiling":{"value":6.749426260308493,"low":6.596455770529642,"high":6.907908122203397},"single_worker":{"value":100.317125519767,"low":99.77051006779872,"high":100.86673572892482},"band":{"log_t1":4.608336423361732,"spread":[0.00002985282646287136,-0.000012620155097448588,0.0,-0.000012620155097448588,0.000011682490914796958,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"beta":{"value":0.00005158452772647446,"low":0.0,"high":0.0013860291741598606},"peak":{"value":128.53225824342024,"low":24.93540972003367,"high":null},"single_worker":{"value":100.32765281636186,"low":99.68278113983465,"high":100.97669632150816},"band":{"log_t1":4.608441358029774,"spread":[0.0000415818973726419,-0.00004023299879866446,3.6436463427932056e-6,-0.00004023299879866446,0.000103049443823697,-0.000012670688570278689,3.6436463427932056e-6,-0.000012670688570278689,1.7902172981696373e-6]}},"forecasts":[],"warnings":[],"sweeps":[3],"earlier_sweeps":0}');
INSERT INTO "fit" VALUES('68784686e17f',4,1002,'2026-12-27 13:05:22.939004',12,1.0,8.0,'usl','',0.29851617959039,2.91081073309063520504e-01,3.06096892960133815098e-01,3.34990217740342721697e+00,3.26693940055850351456e+00,3.43546898680774726031e+00,2.96991871632731108121e-01,0.275275576911974,3.06610226502412819282e-01,1.63216687005121374514e-04,0.0,2.33206983083614812629e-03,65.6293184374968,1.76083349431746398754e+01,NULL,1.00188258497827590079e+02,9.84290667072246776552e+01,1.01978891770704549913e+02,'{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[101.02568400525979,99.77393127506457,99.56832785604433],"outliers":[],"typical":{"value":100.11755387343594,"low":97.99907991597576,"high":102.28182348440924},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[64.17469311471977,64.92996867516491,66.08899662900531],"outliers":[],"typical":{"value":65.04971708718212,"low":63.9881047155389,"high":66.12894243287163},"speedup":{"value":1.5390928409304927,"low":1.4981167120609524,"high":1.58118973904559},"efficiency":{"value":0.7695464204652464,"low":0.7490583560304762,"high":0.790594869522795},"karp_flatt":{"value":0.29946676822358276,"low":0.26487033820950856,"high":0.33500947149078186}},{"workers":4,"values":[47.59940233990616,47.02266786272657,47.55365460116982],"outliers":[],"typical":{"value":47.394243465305514,"low":46.816933996373315,"high":47.978671858833344},"speedup":{"value":2.112441228157297,"low":2.0610067828040646,"high":2.1651592705325617},"efficiency":{"value":0.5281103070393243,"low":0.5152516957010161,"high":0.5412898176331404},"karp_flatt":{"value":0.29784793484159855,"low":0.28247971630221375,"high":0.3135996823451941}},{"workers":8,"values":[38.640150635412404,38.705089147566476,38.6817379795065],"outliers":[],"typical":{"value":38.67565384242806,"low":38.32206537395727,"high":39.03250478654612},"speedup":{"value":2.588645411951762,"low":2.5290888231476316,"high":2.6496044771092415},"efficiency":{"value":0.32358067649397027,"low":0.31613610289345395,"high":0.3312005596386552},"karp_flatt":{"value":0.29863134281207143,"low":0.288474081380528,"high":0.30902779388255436}}],"amdahl":{"alpha":{"value":0.29851617959039,"low":0.2910810733090635,"high":0.3060968929601338},"ceiling":{"value":3.349902177403427,"low":3.2669394005585035,"high":3.4354689868077473},"single_worker":{"value":100.11242631327478,"low":98.76254777754053,"high":101.48075487993917},"band":{"log_t1":4.606293817610322,"spread":[0.0001842902850864828,-0.00009302405200768707,0.0,-0.00009302405200768707,0.00005638799735038653,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.2969918716327311,"low":0.275275576911974,"high":0.3066102265024128},"beta":{"value":0.00016321668700512137,"low":0.0,"high":0.002332069830836148},"peak":{"value":65.6293184374968,"low":17.60833494317464,"high":null},"single_worker":{"value":100.18825849782759,"low":98.42906670722468,"high":101.97889177070455},"band":{"log_t1":4.607051001124171,"spread":[0.00031381581556701323,-0.00031418587957474396,0.00002227764147154978,-0.00031418587957474396,0.00048316474833680725,-0.00004486361770910601,0.00002227764147154978,-0.00004486361770910601,4.805593513538047e-6]}},"forecasts":[],"warnings":[],"sweeps":[4],"earlier_sweeps":0}');
INSERT INTO "fit" VALUES('edfb65e5d654',5,1002,'2026-12-27 13:05:33.045254',4,1.0,2.0,'amdahl','host-saturated,few-points,few-repeats,noisy',5.30390526440492338089e-01,0.0,1.0,1.88540320791758331253e+00,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.49328216540518504684e-01,3.45842217880707805677e-02,0.644771375565941,'{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.14942283799973666,0.14923365499998908],"outliers":[],"typical":{"value":0.14932821654051842,"low":0.02764406580996663,"high":0.8066438710015095},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.09374409799966088,0.139278591999755],"outliers":[],"typical":{"value":0.11426524396193193,"low":0.012397966197732167,"high":1.0531199851204724},"speedup":{"value":1.3068559726723896,"low":0.10480380393894158,"high":16.29590214401473},"efficiency":{"value":0.6534279863361948,"low":0.05240190196947079,"high":8.147951072007364},"karp_flatt":{"value":0.5303905264404922,"low":-0.877269758843356,"high":18.083276797521535}}],"amdahl":{"alpha":{"value":0.5303905264404923,"low":0.0,"high":1.0},"ceiling":{"value":1.8854032079175833,"low":1.0,"high":null},"single_worker":{"value":0.1493282165405185,"low":0.03458422178807078,"high":0.644771375565941},"band":{"log_t1":-1.9016086000598933,"spread":[2.1396349838248474,-3.2744771092862033,0.0,-3.2744771092862033,14.912095570381645,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host''s CPUs were saturated at N = 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."},{"code":"noisy","message":"Repeats of the same count differ by about 20%, which widens the intervals.","remedy":"Use a quieter machine, a larger size or more repeats."}],"sweeps":[5],"earlier_sweeps":0}');
INSERT INTO "fit" VALUES('edfb65e5d654',7,1002,'2026-12-27 13:05:51.416740',4,1.0,2.0,'amdahl','host-saturated,few-points,few-repeats',5.65042717790883108897e-01,0.0,1.0,1.76977769735648626792e+00,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.37033670782606642468e-01,6.94916862337362495338e-02,0.270222640230588,'{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.1327616680009669,0.14144313799988595],"outliers":[],"typical":{"value":0.13703367078260656,"low":0.06948773057337784,"high":0.2702380229316357},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.11392122599863796,0.10093512700041174],"outliers":[],"typical":{"value":0.10723177427523586,"low":0.04128570019914687,"high":0.27851419156632695},"speedup":{"value":1.2779203898172669,"low":0.39609683283501035,"high":4.122932544100792},"efficiency":{"value":0.6389601949086334,"low":0.19804841641750517,"high":2.061466272050396},"karp_flatt":{"value":0.565042717790883,"low":-0.5149083865411146,"high":4.049270365746846}}],"amdahl":{"alpha":{"value":0.5650427177908831,"low":0.0,"high":1.0},"ceiling":{"value":1.7697776973564863,"low":1.0,"high":null},"single_worker":{"value":0.13703367078260664,"low":0.06949168623373625,"high":0.270222640230588},"band":{"log_t1":-1.987528611215221,"spread":[0.4610675423394787,-0.7215903995481412,0.0,-0.7215903995481412,3.3605579863986503,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host''s CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"sweeps":[7],"earlier_sweeps":0}');
INSERT INTO "fit" VALUES('411d65fe3281',8,1002,'2026-12-27 13:06:54.837706',2,1.0,2.0,'amdahl','few-points,few-repeats',0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"metric":"throughput","unit":"rows/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[200.0],"outliers":[],"typical":{"value":199.99999999999991,"low":null,"high":null},"speedup":{"value":2.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":{"value":0.0,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.0,"low":null,"high":null},"ceiling":{"value":null,"low":null,"high":null},"single_worker":{"value":null,"low":null,"high":null},"band":{"log_t1":-4.605170185988091,"spread":null}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"sweeps":[8],"earlier_sweeps":0}');
INSERT INTO "fit" VALUES('411d65fe3281',9,1002,'2026-12-27 13:07:00.494227',2,1.0,2.0,'amdahl','few-points,few-repeats',0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"metric":"throughput","unit":"rows/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[200.0],"outliers":[],"typical":{"value":199.99999999999991,"low":null,"high":null},"speedup":{"value":2.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":{"value":0.0,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.0,"low":null,"high":null},"ceiling":{"value":null,"low":null,"high":null},"single_worker":{"value":null,"low":null,"high":null},"band":{"log_t1":-4.605170185988091,"spread":null}},"usl":null,"forecasts":[],"warnings":[{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}],"sweeps":[9],"earlier_sweeps":0}');
CREATE TABLE lease (
	id VARCHAR NOT NULL, 
	resource VARCHAR NOT NULL, 
	system VARCHAR NOT NULL, 
	pid INTEGER NOT NULL, 
	born FLOAT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_lease PRIMARY KEY (id)
);
INSERT INTO "lease" VALUES('83829c2258774cbf9cba32680f66aacc','simulated','simulated-host',1000,1.0,'2200-01-01 00:00:00.000000');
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
INSERT INTO "mark" VALUES(1,'exclude','68784686e17f',1,1,'a noisy host','2026-12-27 13:05:24.981357');
INSERT INTO "mark" VALUES(2,'accept','68784686e17f',3,NULL,'planned','2026-12-27 13:05:27.041607');
CREATE TABLE offload (
	id INTEGER NOT NULL, 
	service VARCHAR NOT NULL, 
	experiment VARCHAR NOT NULL, 
	version VARCHAR NOT NULL, 
	record VARCHAR NOT NULL, 
	CONSTRAINT pk_offload PRIMARY KEY (id)
);
INSERT INTO "offload" VALUES(1,'simulated-gpu','offloaded','1.1','{"form":1,"service":"simulated-gpu","experiment":"offloaded","version":"1.1","measured_at":"2026-12-27T13:06:48.238294Z","workers":1,"cpu_environment":"simulated","gpu_environment":"simulated, Simulated GPU","speedup":{"value":3.4976394422709025,"low":3.308569110592385,"high":3.6975143209079766},"verdict":"worthwhile","break_even_size":{"value":16.93652747929792,"low":null,"high":47.85587641139012},"startup_seconds":3.1073075992729517,"currency":null,"sizes":[{"size":10,"cpu_seconds":{"value":0.03853012199972192,"low":0.024539751324104225,"high":0.060496550340150855},"gpu_seconds":{"value":0.044508386725885384,"low":0.038358716397429396,"high":0.05164397234819167},"compute":{"value":0.02295251750764402,"low":0.010085908615228149,"high":0.0522330788465892},"transfer":{"value":0.0,"low":0.0,"high":0.0},"setup":{"value":0.021489155717647347,"low":0.012143925249830453,"high":0.03802591040024252},"overhead":{"value":0.021489155717647347,"low":0.012143925249830453,"high":0.03802591040024252},"factor":{"value":1.6786882740374773,"low":0.6571087967212809,"high":4.288474504452882},"speedup":{"value":0.865682286734365,"low":0.5383445720290932,"high":1.3920560557358792},"agree":true,"verdict":"not worthwhile","cpu_cost":null,"gpu_cost":null,"groups":[{"group":"solve","factor":{"value":0.4512469334603305,"low":0.2013575300017501,"high":1.0112549302505953},"speedup":{"value":0.753736906363646,"low":0.5841040676285091,"high":0.9726337402874656}}]},{"size":200,"cpu_seconds":{"value":0.22338241030485922,"low":0.21248587437084993,"high":0.23483773394987623},"gpu_seconds":{"value":0.06386662032831616,"low":0.062337413649973084,"high":0.06543334016173205},"compute":{"value":0.041012348524820594,"low":0.03503023211099348,"high":0.048016031586427615},"transfer":{"value":0.0,"low":0.0,"high":0.0},"setup":{"value":0.02284252475694597,"low":0.016084066424179044,"high":0.03244085938909706},"overhead":{"value":0.02284252475694597,"low":0.016084066424179044,"high":0.03244085938909706},"factor":{"value":5.446711011188951,"low":4.616370700585562,"high":6.426403502570515},"speedup":{"value":3.4976394422709025,"low":3.308569110592385,"high":3.6975143209079766},"agree":true,"verdict":"worthwhile","cpu_cost":null,"gpu_cost":null,"groups":[{"group":"solve","factor":{"value":4.884798347848923,"low":4.171380355302785,"high":5.7202299638810015},"speedup":{"value":3.4869969976910093,"low":3.4085627893489665,"high":3.567236050308612}}]}],"forecasts":[],"warnings":[{"code":"few-points","message":"A break-even size needs three sizes to be trusted.","remedy":"Repeat --size."}]}');
CREATE TABLE roofline (
	id INTEGER NOT NULL, 
	environment VARCHAR NOT NULL, 
	service VARCHAR, 
	experiment VARCHAR, 
	record VARCHAR NOT NULL, 
	CONSTRAINT pk_roofline PRIMARY KEY (id)
);
INSERT INTO "roofline" VALUES(1,'simulated','simulated-tasks','tasks','{"form":1,"environment":"simulated","measured_at":"2026-12-27T13:06:29.502193Z","roofs":[{"unit":"core","name":"one core","flops":{"float64":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0},"float32":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0}},"bandwidth":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0},"host_to_device":null},{"unit":"host","name":"host of 8 cores","flops":{"float64":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"float32":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0}},"bandwidth":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0},"host_to_device":null}],"workloads":[{"service":"simulated-tasks","experiment":"tasks","version":"1.1","size":4,"dtype":"float64","intensity":0.01,"ridge":{"value":1.0,"low":0.5,"high":2.0},"bound":"memory-bound","flops_per_second":{"value":100000000000.0,"low":50000000000.0,"high":200000000000.0},"attainable":{"value":100000000.0,"low":50000000.0,"high":200000000.0},"saturates_at":{"value":0.01,"low":0.005,"high":0.02},"workers_per_host":8}],"warnings":[{"code":"above-roof","message":"The workload ran faster than its roof allows: its data fits a cache, or its declared work is too high.","remedy":"Check workload.flops and workload.bytes, or raise size."}]}');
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
INSERT INTO "schedule_alert" VALUES(1,'failed 0 simulated-failure / failing','ad0a925d','simulated-failure','failing','simulated-failure / failing failed','1 trial failed (the warm-up of 1.1 at 2 workers).
The command exited with 1.
http://127.0.0.1:8501/runs','2026-12-27 13:05:45.234002','2026-12-27 13:05:46.326981',1,'2026-12-27 13:05:45.326981');
INSERT INTO "schedule_alert" VALUES(2,'failed 0 simulated-failure / failing','44c51873','simulated-failure','failing','simulated-failure / failing failed','1 trial failed (the warm-up of 1.1 at 2 workers).
The command exited with 1.
http://127.0.0.1:8501/runs','2200-01-01 00:00:00.000000','2200-01-01 00:00:00.000000',4,NULL);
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
INSERT INTO "schedule_entry" VALUES('["simulated-failure", "failing"]','folder/nightly','folder/nightly/failing.toml','simulated-failure','failing','0 3 * * *','UTC',3600.0,NULL,'2200-01-01 00:00:00.000000');
INSERT INTO "schedule_entry" VALUES('"folder/nightly/invalid.toml"','folder/nightly','folder/nightly/invalid.toml',NULL,NULL,NULL,'UTC',0.0,'folder/nightly/invalid.toml is not valid TOML: Invalid value (at end of document).','2200-01-01 00:00:00.000000');
INSERT INTO "schedule_entry" VALUES('["simulated-tasks", "tasks"]','folder/nightly','folder/nightly/tasks.toml','simulated-tasks','tasks','0 2 * * *','UTC',3600.0,NULL,'2200-01-01 00:00:00.000000');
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
INSERT INTO "schedule_slot" VALUES(1,'simulated-failure','failing','2026-12-27 13:05:40.057003','2026-12-27 13:05:40.057003','failed','1 trial failed (the warm-up of 1.1 at 2 workers).
The command exited with 1.','d9e1b4abc27944c1b28e9f3bb52310e3');
INSERT INTO "schedule_slot" VALUES(2,'simulated-tasks','tasks','2026-12-27 13:05:40.057003','2026-12-27 13:05:45.608009','complete',NULL,'ebf508ac8dfc429c98620f4833d18906');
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
INSERT INTO "series" VALUES('edfb65e5d654',2,'tasks','simulated','strong',4.0,'{"seconds_per_item": 0.02}',1,'time','s');
INSERT INTO "series" VALUES('13b279bf3e30',3,'failing','simulated','strong',NULL,'{}',1,'time','s');
INSERT INTO "series" VALUES('411d65fe3281',4,'stalling','simulated','strong',NULL,'{}',1,'throughput','rows/s');
CREATE TABLE service (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	owner VARCHAR, 
	CONSTRAINT pk_service PRIMARY KEY (id), 
	CONSTRAINT uq_service_name UNIQUE (name)
);
INSERT INTO "service" VALUES(1,'simulated é',NULL);
INSERT INTO "service" VALUES(2,'simulated-tasks','nobody');
INSERT INTO "service" VALUES(3,'simulated-failure','nobody');
INSERT INTO "service" VALUES(4,'simulated-stall','nobody');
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
	startup_seconds FLOAT, code VARCHAR, stop VARCHAR, lease VARCHAR, slot INTEGER, candidate BOOLEAN DEFAULT 0 NOT NULL, is_current BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_sweep PRIMARY KEY (id), 
	CONSTRAINT fk_sweep_series_id FOREIGN KEY(series_id) REFERENCES series (id), 
	CONSTRAINT fk_sweep_version_id FOREIGN KEY(version_id) REFERENCES version (id), 
	CONSTRAINT uq_sweep_uid UNIQUE (uid)
);
INSERT INTO "sweep" VALUES(1,'c51bf4cb5e4d48f2a0a2d1b7d2cde2e5','68784686e17f',1,'complete','2026-12-27 13:05:20.767583',NULL,NULL,'a noisy host',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "sweep" VALUES(2,'c77e5a712447406eaa1b4b6c8307a35a','68784686e17f',2,'complete','2026-12-27 13:05:20.767583',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,1);
INSERT INTO "sweep" VALUES(3,'b133fcad67e74d3e856be8d61564f10b','68784686e17f',3,'complete','2026-12-27 13:05:20.767583',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,1);
INSERT INTO "sweep" VALUES(4,'845d35bb56c540cfb14392b1a2b1bd4c','68784686e17f',4,'complete','2026-12-27 13:05:22.939004',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,1);
INSERT INTO "sweep" VALUES(5,'2b28e528c7014d8aabefb824d343d90b','edfb65e5d654',5,'complete','2026-12-27 13:05:33.045254','2026-12-27 13:05:35.169871',NULL,NULL,'{"service": "simulated-tasks", "name": "tasks", "owner": "nobody", "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": "1e9 * size", "bytes": "1e11 * size", "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}','[[2, 1], [1, 2]]','{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}','{"dask": "2026.11.0", "distributed": "2026.11.0"}',2.83870754400049918331e+00,'e3b0c44298fc1c14','done','51adf99fa5384729b74d1598f4130579',NULL,0,1);
INSERT INTO "sweep" VALUES(6,'4958cc7b1954461cbd947b665d3bd82c','13b279bf3e30',6,'failed','2026-12-27 13:05:44.629785','2026-12-27 13:05:44.872671','The command exited with 1.',NULL,'{"service": "simulated-failure", "name": "failing", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "false {workers}", "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 3 * * *", "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}','[[2, 1], [1, 2]]','{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}','{"dask": "2026.11.0", "distributed": "2026.11.0"}',1.39000795299944,'e3b0c44298fc1c14',NULL,'d9e1b4abc27944c1b28e9f3bb52310e3',1,0,1);
INSERT INTO "sweep" VALUES(7,'6d33842bc0a3427cbe18fde7a036cbba','edfb65e5d654',7,'complete','2026-12-27 13:05:51.416740','2026-12-27 13:05:53.627764',NULL,NULL,'{"service": "simulated-tasks", "name": "tasks", "owner": "nobody", "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": "1e9 * size", "bytes": "1e11 * size", "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}','[[1, 2], [2, 1]]','{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}','{"dask": "2026.11.0", "distributed": "2026.11.0"}',2.73670329800006584264e+00,'e3b0c44298fc1c14','done','ebf508ac8dfc429c98620f4833d18906',2,0,1);
INSERT INTO "sweep" VALUES(8,'ca13cd89c79a47b1b927d9304b10fd65','411d65fe3281',8,'interrupted','2026-12-27 13:06:54.837706',NULL,NULL,NULL,'{"service": "simulated-stall", "name": "stalling", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh stall.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "throughput", "pattern": "(.+)", "unit": "rows/s"}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}','[[1, 2], [2, 1]]','{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}','{"dask": "2026.11.0", "distributed": "2026.11.0"}',1.99691268900096474681e+00,'9cbba14bfc937631',NULL,'b89c9a7dd62242d8a44c5cbe6e369892',NULL,0,1);
INSERT INTO "sweep" VALUES(9,'dbe99823a0a742c8a9e725dd01b76522','411d65fe3281',9,'running','2026-12-27 13:07:00.494227',NULL,NULL,NULL,'{"service": "simulated-stall", "name": "stalling", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh stall.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "throughput", "pattern": "(.+)", "unit": "rows/s"}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}','[[1, 2], [2, 1]]','{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}','{"dask": "2026.11.0", "distributed": "2026.11.0"}',1.3640704230001574615e+00,'9cbba14bfc937631',NULL,'83829c2258774cbf9cba32680f66aacc',NULL,0,1);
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
INSERT INTO "task" VALUES(55,0,'process-f69a314e-ab2d-4357-ab28-b7e1f95d885a',0,1,0,1.37755870819091796875e-02,2.05643177032470703125e-02,4.11975383758544921875e-02,NULL,NULL,0.0,0.0,0.0,0.000644741,0.0,3.11531999614089727401e-04,28,0,X'');
INSERT INTO "task" VALUES(55,1,'process-8aae6283-6c19-4007-87b8-f6bf44e0dec9',0,0,0,1.37755870819091796875e-02,2.62105464935302734375e-02,4.64189052581787109375e-02,NULL,NULL,0.0,0.0,0.0,2.1817800000000007847e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(55,2,'process-51f1c500-f40e-4eb2-bed9-3b86920abc45',0,1,0,1.37755870819091796875e-02,4.61330413818359375e-02,6.633758544921875e-02,NULL,NULL,0.0,0.0,0.0,2.06187000000000036914e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(55,3,'process-87de6317-2753-447e-a2cc-f2a5e9a5244f',0,0,0,1.37755870819091796875e-02,4.75947856903076171875e-02,6.7782878875732421875e-02,NULL,NULL,0.0,0.0,0.0,1.77695000000000066439e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(55,4,'merge-ce47f4f0-d752-48c6-bfaf-1a7e29751198',1,1,0,1.37755870819091796875e-02,8.2753658294677734375e-02,1.030292510986328125e-01,7.3986053466796875e-02,0.0813908576965332,7.404804229736328125e-03,0.0,0.0,2.11134000000000191313e-04,0.0,0.0,28,0,X'02000000030000000100000000000000');
INSERT INTO "task" VALUES(56,0,'process-55cc436c-3bc6-44fa-a8f7-20547c2791d5',0,0,0,7.1427822113037109375e-03,1.24809741973876953125e-02,3.2676219940185546875e-02,NULL,NULL,0.0,0.0,0.0,0.000201482,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(56,1,'process-1a5ad3b9-8a80-4505-b186-bd10a4a2c130',0,0,0,7.1427822113037109375e-03,0.0350339412689209,5.52341938018798828125e-02,NULL,NULL,0.0,0.0,0.0,2.05040000000000083302e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(56,2,'process-d9af6992-bbf4-4b7f-8509-bc90108a6169',0,0,0,7.1427822113037109375e-03,5.672359466552734375e-02,7.6953411102294921875e-02,NULL,NULL,0.0,0.0,0.0,2.6085999999999991139e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(56,3,'process-10bfd8b9-1829-4976-b2e4-514b8dc1b1eb',0,0,0,7.1427822113037109375e-03,7.85617828369140625e-02,9.88047122955322265625e-02,NULL,NULL,0.0,0.0,0.0,2.317389999999999034e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(56,4,'merge-5ec0cb51-b1de-4822-b0ed-ce16f55d38ee',1,0,0,7.1427822113037109375e-03,1.053009033203125e-01,1.25528573989868164062e-01,NULL,NULL,0.0,0.0,0.0,2.17366000000000086922e-04,0.0,0.0,28,0,X'03000000020000000100000000000000');
INSERT INTO "task" VALUES(57,0,'process-627251e5-5192-414b-a821-9f7235675f3b',0,1,0,1.0436534881591796875e-02,1.39105319976806640625e-02,3.4122467041015625e-02,NULL,NULL,0.0,0.0,0.0,2.11899000000000201776e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(57,1,'process-2010cf51-c6c1-4d0c-923b-ddb95e9b9a9d',0,0,0,1.0436534881591796875e-02,1.40459537506103515625e-02,3.46271991729736328125e-02,NULL,NULL,0.0,0.0,0.0,5.6665400000000063635e-04,0.0,3.89451999581069685518e-04,28,0,X'');
INSERT INTO "task" VALUES(57,2,'process-bec84ec9-26db-45cf-9ef7-54eb89510a8f',0,1,0,1.0436534881591796875e-02,3.65893840789794921875e-02,5.67862987518310546875e-02,NULL,NULL,0.0,0.0,0.0,1.87160000000000017322e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(57,3,'process-95855894-ce55-4f92-8dc8-47979712f2cf',0,0,0,1.0436534881591796875e-02,4.259586334228515625e-02,6.278705596923828125e-02,NULL,NULL,0.0,0.0,0.0,1.78445000000000165985e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(57,4,'merge-71d32fdc-0641-4955-abbc-f6fe45c290d1',1,1,0,1.0436534881591796875e-02,7.75163173675537109375e-02,9.77413654327392578125e-02,7.08029270172119140625e-02,7.31618404388427734375e-02,2.358913421630859375e-03,0.0,0.0,2.19669000000000027433e-04,0.0,0.0,28,0,X'02000000030000000100000000000000');
INSERT INTO "task" VALUES(58,0,'process-3a310327-7435-4050-b1f7-746939cfc1eb',0,0,0,0.0068206787109375,9.4242095947265625e-03,2.99661159515380859375e-02,NULL,NULL,0.0,0.0,0.0,2.28224999999999435262e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(58,1,'process-ec2eca94-f886-4786-896d-4000a2821596',0,1,0,0.0068206787109375,9.5660686492919921875e-03,2.9750823974609375e-02,NULL,NULL,0.0,0.0,0.0,1.83856000000000036759e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(58,2,'process-a7ef969d-15ab-41f4-b0bb-988de082211a',0,0,0,0.0068206787109375,3.3455371856689453125e-02,5.3638935089111328125e-02,NULL,NULL,0.0,0.0,0.0,1.73294999999999525808e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(58,3,'process-6691b625-d7ff-4e39-a620-698e1567d969',0,1,0,0.0068206787109375,0.0329132080078125,5.49767017364501953125e-02,NULL,NULL,0.0,0.0,0.0,6.82710999999999908205e-04,0.0,3.84077999115106649696e-04,28,0,X'');
INSERT INTO "task" VALUES(58,4,'merge-5c41333f-ba8e-44a4-b34e-24adda28bded',1,1,0,0.0068206787109375,6.46641254425048828125e-02,8.4882259368896484375e-02,5.9574127197265625e-02,6.25989437103271484375e-02,3.0248165130615234375e-03,0.0,0.0,2.00546000000000231022e-04,0.0,0.0,28,0,X'03000000020000000100000000000000');
INSERT INTO "task" VALUES(59,0,'process-c91ecb85-9374-4fb0-9874-aed96999c9f0',0,0,0,1.44574642181396484375e-02,1.650714874267578125e-02,3.6693096160888671875e-02,NULL,NULL,0.0,0.0,0.0,1.84496000000000139051e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(59,1,'process-3aeab3e1-5184-4ee3-b450-f7752f731a57',0,0,0,1.44574642181396484375e-02,4.14257049560546875e-02,6.1617374420166015625e-02,NULL,NULL,0.0,0.0,0.0,1.89362999999999684352e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(59,2,'process-b2c56377-e36f-481e-981e-aa9d5b0755d0',0,0,0,1.44574642181396484375e-02,6.2559604644775390625e-02,8.45758914947509765625e-02,NULL,NULL,0.0,0.0,0.0,1.6170300000000002033e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(59,3,'process-23f536f7-fc8e-4b78-9480-e06e8678b9be',0,0,0,1.44574642181396484375e-02,8.55114459991455078125e-02,1.08600616455078125e-01,NULL,NULL,0.0,0.0,0.0,1.86058000000000230145e-04,0.0,4.42004999058553948998e-04,28,0,X'');
INSERT INTO "task" VALUES(59,4,'merge-38747d61-bee3-4737-a86f-d47c0547bf3f',1,0,0,1.44574642181396484375e-02,1.12076282501220703125e-01,1.322841644287109375e-01,NULL,NULL,0.0,0.0,0.0,1.84648999999999403887e-04,0.0,0.0,28,0,X'03000000020000000100000000000000');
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
INSERT INTO "task_group" VALUES(49,0,'process',4,8.10639858245849609375e-02,2.03444957733154296875e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(49,1,'merge',1,2.02982425689697265625e-02,2.02982425689697265625e-02,0.00855565071105957,0.0,28);
INSERT INTO "task_group" VALUES(50,0,'process',4,8.09366703033447265625e-02,2.02534198760986328125e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(50,1,'merge',1,2.02872753143310546875e-02,2.02872753143310546875e-02,2.1533966064453125e-03,0.0,28);
INSERT INTO "task_group" VALUES(51,0,'process',4,8.1216335296630859375e-02,2.03220844268798828125e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(51,1,'merge',1,2.08835601806640625e-02,2.08835601806640625e-02,0.0,0.0,28);
INSERT INTO "task_group" VALUES(52,0,'process',4,8.120059967041015625e-02,2.03168392181396484375e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(52,1,'merge',1,2.03931331634521484375e-02,2.03931331634521484375e-02,0.0,0.0,28);
INSERT INTO "task_group" VALUES(53,0,'process',4,8.1959247589111328125e-02,2.1010875701904296875e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(53,1,'merge',1,2.03876495361328125e-02,2.03876495361328125e-02,0.00360107421875,0.0,28);
INSERT INTO "task_group" VALUES(55,0,'process',4,8.12342166900634765625e-02,2.0633220672607421875e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(55,1,'merge',1,2.0275592803955078125e-02,2.0275592803955078125e-02,7.404804229736328125e-03,0.0,28);
INSERT INTO "task_group" VALUES(56,0,'process',4,8.0868244171142578125e-02,2.02429294586181640625e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(56,1,'merge',1,2.02276706695556640625e-02,2.02276706695556640625e-02,0.0,0.0,28);
INSERT INTO "task_group" VALUES(57,0,'process',4,8.11812877655029296875e-02,2.058124542236328125e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(57,1,'merge',1,2.0225048065185546875e-02,2.0225048065185546875e-02,2.358913421630859375e-03,0.0,28);
INSERT INTO "task_group" VALUES(58,0,'process',4,8.29737186431884765625e-02,2.20634937286376953125e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(58,1,'merge',1,0.0202181339263916,0.0202181339263916,3.0248165130615234375e-03,0.0,28);
INSERT INTO "task_group" VALUES(59,0,'process',4,8.5483074188232421875e-02,2.30891704559326171875e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(59,1,'merge',1,2.0207881927490234375e-02,2.0207881927490234375e-02,0.0,0.0,28);
CREATE TABLE trace_summary (
	series_id VARCHAR NOT NULL, 
	version VARCHAR NOT NULL, 
	record VARCHAR NOT NULL, 
	CONSTRAINT pk_trace_summary PRIMARY KEY (series_id, version), 
	CONSTRAINT fk_trace_summary_series_id FOREIGN KEY(series_id) REFERENCES series (id)
);
INSERT INTO "trace_summary" VALUES('edfb65e5d654','1.0','{"form":2,"graph_alpha":0.20113584361029316,"by_workers":[{"workers":1,"wall":0.14923365499998908,"breakdown":{"submit":0.013437032699584961,"compute":0.1015937328338623,"transfer":0.0,"spill":0.0,"idle_blocked":0.0,"idle_runnable":0.016938447952270508,"gather":0.01726444151427131},"trial":52,"work":0.1015937328338623,"span":0.0407099723815918,"parallelism":2.495549048316252,"critical_path":[{"group":"merge","seconds":0.02039313316345215},{"group":"process","seconds":0.02031683921813965}],"scaled_speedup":null,"tasks":5,"workers_used":1,"scheduler_cpu":0.02509367100000004,"scheduler_seconds_per_task":0.005018734200000008,"scheduler_saturates_at":4.048579932121616},{"workers":2,"wall":0.09374409799966088,"breakdown":{"submit":0.00697779655456543,"compute":0.05061197280883789,"transfer":0.0010766983032226562,"spill":0.0,"idle_blocked":0.01591193675994873,"idle_runnable":0.008864760398864746,"gather":0.010300933174221427},"trial":50,"work":0.10122394561767578,"span":0.04054069519042969,"parallelism":2.4968478005175254,"critical_path":[{"group":"merge","seconds":0.020287275314331055},{"group":"process","seconds":0.020253419876098633}],"scaled_speedup":null,"tasks":5,"workers_used":2,"scheduler_cpu":0.012205301000000057,"scheduler_seconds_per_task":0.0024410602000000114,"scheduler_saturates_at":8.293441154599572}],"findings":[{"pattern":"fan-in","group":"merge","seconds":0.010143637657165527,"move":"partition","evidence":"It takes in 4 results and runs alone for 20.3 ms."}],"warnings":[{"code":"overhead-dominates","message":"Only 0.2 of the fitted alpha of 0.53 is the graph''s own. The rest belongs to the scheduler, the driver, transfers and contention.","remedy":"Where the findings blame the coordinator, measure a larger size."}],"accounts":[{"trial":50,"groups":{"process":{"seconds":0.042117953300476074,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":false},"merge":{"seconds":0.02136397361755371,"transfer_seconds":0.0010766983032226562,"spill_seconds":0.0,"runs_alone":true}},"overheads":{"submit":0.00697779655456543,"idle_runnable":0.012983441352844238,"gather":0.010300933174221427}},{"trial":52,"groups":{"process":{"seconds":0.08120059967041016,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":false},"merge":{"seconds":0.02039313316345215,"transfer_seconds":0.0,"spill_seconds":0.0,"runs_alone":true}},"overheads":{"submit":0.013437032699584961,"idle_runnable":0.016938447952270508,"gather":0.01726444151427131}}]}');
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
INSERT INTO "trial" VALUES(37,4,'timed','ok',0,0,1,1.0,1.0102568400525979087e+02,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(38,4,'timed','ok',0,0,1,2.0,6.41746931147197727804e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(39,4,'timed','ok',0,0,1,4.0,4.75994023399061632045e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(40,4,'timed','ok',0,0,1,8.0,3.86401506354124038003e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(41,4,'timed','ok',0,0,1,1.0,9.97739312750645694887e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(42,4,'timed','ok',0,0,1,2.0,6.49299686751649147726e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(43,4,'timed','ok',0,0,1,4.0,4.7022667862726571287e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(44,4,'timed','ok',0,0,1,8.0,3.87050891475664755603e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(45,4,'timed','ok',0,0,1,1.0,9.9568327856044334112e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(46,4,'timed','ok',0,0,1,2.0,6.60889966290053081348e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(47,4,'timed','ok',0,0,1,4.0,4.75536546011698177957e+01,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(48,4,'timed','ok',0,0,1,8.0,38.6817379795065,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "trial" VALUES(49,5,'warm-up','ok',0,1,1,2.0,1.03831655000249156728e-01,'4082e9c7655b45ac','2026-12-27 13:05:33.106615',1.03831655000249156728e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',0,'["simulated-host"]',2,5,0,65789952,7.59999999994906860756e-01,1.49140133956540604787e-01,1.46148530000000942408e-02,0.00759417200000001,3.2465457916259765625e-03,5.1357746124267578125e-03,1.30093097686767578125e-02,1.10055269942677114158e-02,1,7.348537445068359375e-03,7.348537445068359375e-03,NULL,NULL,3.24539047000143909826e-01,6.49078094000287819653e-01);
INSERT INTO "trial" VALUES(50,5,'timed','ok',1,1,1,2.0,9.37440979996608803048e-02,'76f8747b4cab4866','2026-12-27 13:05:33.458348',9.37440979996608803048e-02,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',0,'["simulated-host"]',2,5,0,65802240,7.69230769228078425925e-01,1.3916611063940184656e-01,1.22053010000000572432e-02,7.17303099999999638214e-03,2.8216838836669921875e-03,4.1561126708984375e-03,9.975433349609375e-03,1.03009331742214271798e-02,1,8.458614349365234375e-03,8.458614349365234375e-03,NULL,NULL,1.96480678001535125076e-01,3.92961356003070250153e-01);
INSERT INTO "trial" VALUES(51,5,'timed','ok',1,2,1,1.0,1.49422837999736657366e-01,'d1ea56f321924330','2026-12-27 13:05:33.713034',1.49422837999736657366e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',0,'["simulated-host"]',1,5,0,65806336,7.64705882353255872452e-01,1.09084853561281502898e-01,2.09653449999998020558e-02,1.14658729999999042803e-02,6.6354274749755859375e-03,1.08444690704345703125e-02,2.35650539398193359375e-02,1.28108995231741573661e-02,1,1.45747661590576171875e-02,1.45747661590576171875e-02,NULL,NULL,3.06574217000161297619e-01,3.06574217000161297619e-01);
INSERT INTO "trial" VALUES(52,5,'timed','ok',2,1,1,1.0,1.49233654999989084899e-01,'d4edd9e50cbf48c7','2026-12-27 13:05:34.214097',1.49233654999989084899e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',0,'["simulated-host"]',1,5,0,65810432,7.35294117646744127547e-01,1.29344712628457120251e-01,2.50936710000000395837e-02,1.21445530000001689074e-02,4.4229030609130859375e-03,9.014129638671875e-03,1.8092632293701171875e-02,1.72644415142713114619e-02,1,1.0021209716796875e-02,1.0021209716796875e-02,NULL,NULL,2.95306010999411228112e-01,2.95306010999411228112e-01);
INSERT INTO "trial" VALUES(53,5,'timed','ok',2,2,1,2.0,0.139278591999755,'6de1c16324df4f03','2026-12-27 13:05:34.722532',0.139278591999755,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',0,'["simulated-host"]',2,5,0,65814528,8.5714285714174343056e-01,2.75221382432835948161e-01,2.55046749999998656477e-02,1.4141045000000129761e-02,5.62953948974609375e-03,1.520442962646484375e-02,4.04937267303466796875e-02,1.93104161116934847086e-02,1,1.4272212982177734375e-02,1.4272212982177734375e-02,NULL,NULL,0.311873637001554,0.623747274003108);
INSERT INTO "trial" VALUES(54,6,'warm-up','failed',0,1,1,2.0,NULL,'da202b43866f42a4','2026-12-27 13:05:44.695125',2.52929999987827613949e-03,'The command exited with 1.',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.43517860999054391868e-01,1.43517860999054391868e-01);
INSERT INTO "trial" VALUES(55,7,'warm-up','ok',0,1,1,2.0,1.18151792999924509786e-01,'d486f3630ab54dbc','2026-12-27 13:05:51.502470',1.18151792999924509786e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["simulated-host"]',2,5,0,65818624,1.0,2.14514861768807102437e-01,1.4362594999999922507e-02,0.00799873799999995,7.1582794189453125e-03,6.6173076629638671875e-03,2.05643177032470703125e-02,1.5122541901291697286e-02,1,9.5069408416748046875e-03,9.5069408416748046875e-03,NULL,NULL,0.486323168999661,0.972646337999322);
INSERT INTO "trial" VALUES(56,7,'timed','ok',1,1,1,1.0,1.32761668000966892577e-01,'35194e6608b24f89','2026-12-27 13:05:52.058312',1.32761668000966892577e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["simulated-host"]',1,5,0,65835008,1.0,1.40468745796228811073e-01,1.37416310000000319035e-02,7.06869600000015196883e-03,2.5804042816162109375e-03,0.0045623779296875,1.24809741973876953125e-02,7.2330940110987285152e-03,1,5.2149295806884765625e-03,5.2149295806884765625e-03,NULL,NULL,2.92303119998905458487e-01,2.92303119998905458487e-01);
INSERT INTO "trial" VALUES(57,7,'timed','ok',1,2,1,2.0,1.13921225998637964949e-01,'de455b207f484a1d','2026-12-27 13:05:52.438787',1.13921225998637964949e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["simulated-host"]',2,5,0,65835008,1.0,2.25363289438364033934e-01,1.40863760000000670657e-02,7.06818799999986424609e-03,6.6907405853271484375e-03,3.7457942962646484375e-03,1.39105319976806640625e-02,1.61798605658987071365e-02,1,8.7764263153076171875e-03,8.7764263153076171875e-03,NULL,NULL,2.72706355999616789631e-01,5.45412711999233579263e-01);
INSERT INTO "trial" VALUES(58,7,'timed','ok',2,1,1,2.0,1.00935127000411739572e-01,'7823c0f85ea6428d','2026-12-27 13:05:52.831686',1.00935127000411739572e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["simulated-host"]',2,5,0,65839104,8.40000000000145519152e-01,1.26101631442062905863e-01,1.37161180000000548773e-02,6.65001399999987086175e-03,2.4433135986328125e-03,4.3773651123046875e-03,9.4242095947265625e-03,1.60528676315152551978e-02,1,0.0054779052734375,0.0054779052734375,NULL,NULL,2.18039733001205604523e-01,4.36079466002411209046e-01);
INSERT INTO "trial" VALUES(59,7,'timed','ok',2,2,1,1.0,1.41443137999885948374e-01,'b6540125c1864f2a','2026-12-27 13:05:53.237384',1.41443137999885948374e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["simulated-host"]',1,5,0,65843200,1.0,6.55897290381558112359e-02,1.41492670000000764218e-02,6.7378380000000515082e-03,6.5400600433349609375e-03,7.9174041748046875e-03,1.650714874267578125e-02,9.15897357117501087486e-03,1,7.968425750732421875e-03,7.968425750732421875e-03,NULL,NULL,2.70772544001374626532e-01,2.70772544001374626532e-01);
INSERT INTO "trial" VALUES(60,8,'warm-up','ok',0,1,1,2.0,200.0,'396934848a44499a','2026-12-27 13:06:54.937831',5.40352499956497922539e-03,NULL,'{"exact": "e3b0c44298fc1c14", "sums": []}',0,'["simulated-host"]',NULL,NULL,NULL,NULL,0.599999999994543,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2.35651199000130873173e-01,2.35651199000130873173e-01);
INSERT INTO "trial" VALUES(61,8,'timed','ok',1,1,1,1.0,100.0,'b9aaa11e51c74ebc','2026-12-27 13:06:55.209157',5.22257500051637180149e-03,NULL,'{"exact": "e3b0c44298fc1c14", "sums": []}',0,'["simulated-host"]',NULL,NULL,NULL,NULL,0.545454545455297,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,8.5480550000283983536e-02,8.5480550000283983536e-02);
INSERT INTO "trial" VALUES(62,8,'timed','ok',1,2,1,2.0,200.0,'d5ca08c7204241e3','2026-12-27 13:06:55.367555',4.86591600019892212003e-03,NULL,'{"exact": "e3b0c44298fc1c14", "sums": []}',0,'["simulated-host"]',NULL,NULL,NULL,NULL,4.99999999990905052982e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,8.56964269987656734883e-02,8.56964269987656734883e-02);
INSERT INTO "trial" VALUES(63,9,'warm-up','ok',0,1,1,2.0,200.0,'ce3227da2399476e','2026-12-27 13:07:00.561618',5.23335800062341149896e-03,NULL,'{"exact": "e3b0c44298fc1c14", "sums": []}',0,'["simulated-host"]',NULL,NULL,NULL,NULL,5.00000000013642420526e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2.19873636000556871294e-01,2.19873636000556871294e-01);
INSERT INTO "trial" VALUES(64,9,'timed','ok',1,1,1,1.0,100.0,'6e885ed2df6a4ac2','2026-12-27 13:07:00.812989',4.03437600107281468808e-03,NULL,'{"exact": "e3b0c44298fc1c14", "sums": []}',0,'["simulated-host"]',NULL,NULL,NULL,NULL,3.99999999987267096379e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6.05307429996173596009e-02,6.05307429996173596009e-02);
INSERT INTO "trial" VALUES(65,9,'timed','ok',1,2,1,2.0,200.0,'6ed24bf7144d4fdc','2026-12-27 13:07:00.915536',5.33591899875318631529e-03,NULL,'{"exact": "e3b0c44298fc1c14", "sums": []}',0,'["simulated-host"]',NULL,NULL,NULL,NULL,0.500000000007579,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,8.23653540010127471759e-02,8.23653540010127471759e-02);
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
INSERT INTO "version" VALUES(1,1,'1.0','2026-01-01 00:00:00.000000',0,1,1);
INSERT INTO "version" VALUES(2,1,'1.1','2026-02-01 00:00:00.000000',0,2,2);
INSERT INTO "version" VALUES(3,1,'1.2','2026-03-01 00:00:00.000000',0,3,3);
INSERT INTO "version" VALUES(4,1,'pr-7',NULL,1,4,NULL);
INSERT INTO "version" VALUES(5,2,'1.0',NULL,0,1,1);
INSERT INTO "version" VALUES(6,3,'1.1',NULL,0,1,1);
INSERT INTO "version" VALUES(7,2,'1.1',NULL,0,2,2);
INSERT INTO "version" VALUES(8,4,'1.0',NULL,0,1,1);
INSERT INTO "version" VALUES(9,4,'1.1',NULL,0,2,2);
CREATE INDEX ix_series_service_id ON series (service_id);
CREATE INDEX ix_sweep_series_id_version_id ON sweep (series_id, version_id);
CREATE INDEX ix_mark_series_id ON mark (series_id);
CREATE INDEX ix_trial_sweep_id ON trial (sweep_id);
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
    version.position AS version_order, sweep.candidate, series.id AS series, series.environment,
    series.mode, series.size, sweep.id AS sweep, sweep.status AS sweep_status, sweep.excluded,
            sweep.startup_seconds, sweep.hardware, sweep.libraries,
            trial.id AS trial, trial.kind, trial.status, trial.round, trial.position, trial.attempt,
            trial.workers, series.metric, series.unit, trial.value, trial.wall_seconds,
            COALESCE(trial.started_at, sweep.started_at) AS started_at, trial.error,
            trial.hosts, trial.workers_used, trial.tasks, trial.tasks_kept, trial.peak_memory_bytes,
            trial.host_cpu_share, trial.cpu_wait_share, trial.scheduler_cpu_seconds,
            trial.scheduler_cpu_seconds / NULLIF(trial.tasks, 0) AS scheduler_seconds_per_task,
            trial.driver_cpu_seconds, trial.build_seconds, trial.submit_seconds,
            trial.first_task_seconds, trial.gather_seconds, trial.worker_seconds, trial.foreign_cpu_share,
            sweep.is_current AS current_sweep
        FROM trial JOIN sweep ON sweep.id = trial.sweep_id
    JOIN series ON series.id = sweep.series_id
    JOIN service ON service.id = series.service_id
    JOIN version ON version.id = sweep.version_id;
CREATE VIEW task_groups AS 
        SELECT service.name AS service, series.experiment, version.label AS version,
    version.position AS version_order, sweep.candidate, series.id AS series, series.environment,
    series.mode, series.size, sweep.id AS sweep, trial.id AS trial, trial.kind, trial.status, trial.workers,
            task_group.name AS task_group, task_group.tasks, task_group.compute_seconds,
            task_group.longest_seconds, task_group.transfer_seconds, task_group.spill_seconds,
            task_group.output_bytes, sweep.is_current AS current_sweep
        FROM task_group JOIN trial ON trial.id = task_group.trial_id JOIN sweep ON sweep.id = trial.sweep_id
    JOIN series ON series.id = sweep.series_id
    JOIN service ON service.id = series.service_id
    JOIN version ON version.id = sweep.version_id;
COMMIT;
