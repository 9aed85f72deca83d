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
INSERT INTO "drift" VALUES(1,'1.1','[{"service":"simulated é","experiment":"imported","series":"68784686e17f","current":true,"status":"stable","version":"1.2","dated":"2026-03-01T00:00:00Z","measured_at":"2026-12-27T11:30:12.178667Z","alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"trend":[0.04886813668313746,0.14779567362316362],"ceiling":{"value":6.749426260308493,"low":6.596455770529642,"high":6.907908122203397},"currency":null,"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.04870333329274609,"after":0.14760773778827274,"change":{"value":0.09890440449552663,"low":0.09262628764426557,"high":0.1051825213467877},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","effect":{"workers":8,"time_change":{"value":0.5146049503909913,"low":0.4819395698422599,"high":0.5472703309397231},"ceiling_before":20.532475549244197,"ceiling_after":6.774712592874984,"peak_before":109.53211898057896,"peak_after":103.68197261330226,"run_time_before":null,"run_time_after":null},"monthly_cost":null,"cause":null}],"dates":["2026-03-01T00:00:00Z"],"breaks":[],"warnings":[]}]','[{"service":"simulated é","experiment":"imported","series":{"service":"simulated é","experiment":"imported","environment":"imported","mode":"strong","size":null,"params":{},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-27T11:30:12.178667Z","metric":"time","unit":"s","currency":null,"status":"stable","current":true,"versions":[{"version":"1.1","released_at":"2026-02-01T00:00:00Z","measured_at":"2026-12-27T11:30:12.178667Z","sweeps":[2],"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.04886813668313746,"low":0.04518729765024756,"high":0.05053374043704139},"beta":{"value":0.00005986150386249993,"low":0.0,"high":0.0005762860936008308},"speed":{"value":100.28711466587468,"low":100.06740614974471,"high":100.5073055751626},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null}},{"version":"1.2","released_at":"2026-03-01T00:00:00Z","measured_at":"2026-12-27T11:30:12.178667Z","sweeps":[3],"workers":[1,2,4,8],"law":"usl","alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"beta":{"value":0.00005158452772647446,"low":0.0,"high":0.0013854986491999887},"speed":{"value":100.32765281636186,"low":99.68278113983465,"high":100.97669632150816},"scheduler_seconds_per_task":{"value":null,"low":null,"high":null}}],"changes":[{"version":"1.2","since":"1.1","sweep":3,"parameter":"alpha","kind":"step","before":0.04870333329274609,"after":0.14760773778827274,"change":{"value":0.09890440449552663,"low":0.09262628764426557,"high":0.1051825213467877},"worse":true,"by_code":true,"provisional":true,"harmless":false,"undone":false,"accepted":"planned","effect":{"workers":8,"time_change":{"value":0.5146049503909913,"low":0.4819395698422599,"high":0.5472703309397231},"ceiling_before":20.532475549244197,"ceiling_after":6.774712592874984,"peak_before":109.53211898057896,"peak_after":103.68197261330226,"run_time_before":null,"run_time_after":null},"monthly_cost":null,"cause":null}],"checks":[],"breaks":[],"marks":[{"action":"exclude","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.0","sweep":1,"reason":"a noisy host","marked_at":"2026-12-27T11:30:30.551494Z"},{"action":"accept","service":"simulated é","experiment":"imported","series":"68784686e17f","version":"1.2","sweep":null,"reason":"planned","marked_at":"2026-12-27T11:30:40.541291Z"}],"warnings":[]}]');
INSERT INTO "drift" VALUES(2,'1.1','[{"service":"simulated-tasks","experiment":"tasks","series":"edfb65e5d654","current":true,"status":"unknown","version":"1.1","dated":"2026-12-27T11:31:47.475244Z","measured_at":"2026-12-27T11:31:47.475244Z","alpha":{"value":0.9202277262928417,"low":0.0,"high":1.0},"trend":[0.7144395551702912,0.9202277262928417],"ceiling":{"value":1.086687535517456,"low":1.0,"high":null},"currency":null,"changes":[],"dates":[],"breaks":[],"warnings":["few-points","host-saturated"]}]','[{"service":"simulated-tasks","experiment":"tasks","series":{"service":"simulated-tasks","experiment":"tasks","environment":"simulated","mode":"strong","size":4.0,"params":{"seconds_per_item":0.02},"revision":1,"metric":"time","unit":"s"},"measured_at":"2026-12-27T11:31:47.475244Z","metric":"time","unit":"s","currency":null,"status":"unknown","current":true,"versions":[{"version":"1.0","released_at":null,"measured_at":"2026-12-27T11:31:02.658911Z","sweeps":[5],"workers":[1,2],"law":"amdahl","alpha":{"value":0.7144395551702912,"low":0.06489403667570681,"high":1.0},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.20609275099738217,"low":0.15632915871752964,"high":0.2716973747067585},"scheduler_seconds_per_task":{"value":0.0031368317767930106,"low":0.0025400500569572786,"high":0.003873826647213941}},{"version":"1.1","released_at":null,"measured_at":"2026-12-27T11:31:47.475244Z","sweeps":[7],"workers":[1,2],"law":"amdahl","alpha":{"value":0.9202277262928417,"low":0.0,"high":1.0},"beta":{"value":null,"low":null,"high":null},"speed":{"value":0.22255817123107433,"low":0.0699998958232617,"high":0.7076030471071094},"scheduler_seconds_per_task":{"value":0.003911952359522403,"low":0.0024278572808844297,"high":0.006303241703564273}}],"changes":[],"checks":[],"breaks":[],"marks":[],"warnings":[{"code":"few-points","message":"Following scaling takes two versions that share two counts, with enough repeats for their noise.","remedy":"Measure more, at the same counts."},{"code":"host-saturated","message":"Version 1.1: The host''s CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."}]}]');
INSERT INTO "drift" VALUES(3,'1.1','[]','[]');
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
INSERT INTO "fit" VALUES('68784686e17f',2,1,'2026-12-27 11:30:12.178667',12,1.0,8.0,'usl','',4.92687138404795735291e-02,4.80803075466985363473e-02,5.04632996074295472888e-02,2.02968562004229120527e+01,1.98163815640143603502e+01,2.07985358460683471553e+01,4.88681366831374627834e-02,4.51872976502475584559e-02,5.05337404370413897924e-02,5.98615038624999290517e-05,0.0,5.76286093600830826196e-04,1.26051075027015784262e+02,4.07100305185078212852e+01,NULL,1.00287114665874682378e+02,1.0006740614974471271e+02,1.00507305575162604323e+02,'{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.17294146759635,100.45370406767017,100.18245244038002],"outliers":[],"typical":{"value":100.26943364781853,"low":100.02814344734927,"high":100.51130589408845},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[52.71611837567378,52.61730418056063,52.577266582978154],"outliers":[],"typical":{"value":52.636824924425476,"low":52.4506319998952,"high":52.823678809631026},"speedup":{"value":1.9049293682090942,"low":1.8967840813709336,"high":1.9131096330388604},"efficiency":{"value":0.9524646841045471,"low":0.9483920406854668,"high":0.9565548165194302},"karp_flatt":{"value":0.04990769389013394,"low":0.04541839393862612,"high":0.05441627206954691}},{"workers":4,"values":[28.797539590995854,28.672916494312677,28.75408598751458],"outliers":[],"typical":{"value":28.741536872853928,"low":28.591915769720302,"high":28.891940941168453},"speedup":{"value":3.4886594301267837,"low":3.4686620735864007,"high":3.5087720744236908},"efficiency":{"value":0.8721648575316959,"low":0.8671655183966002,"high":0.8771930186059227},"karp_flatt":{"value":0.048857407849126476,"low":0.04666665100658163,"high":0.05106079473309485}},{"workers":8,"values":[16.765403549846937,16.924103142308066,16.921192013916464],"outliers":[],"typical":{"value":16.871329401030565,"low":16.741055222625146,"high":17.002617336414467},"speedup":{"value":5.943185107967467,"low":5.895137213422681,"high":5.991624613442856},"efficiency":{"value":0.7428981384959333,"low":0.7368921516778352,"high":0.748953076680357},"karp_flatt":{"value":0.049439937259884346,"low":0.04788530457406294,"high":0.05100724086830514}}],"amdahl":{"alpha":{"value":0.049268713840479574,"low":0.048080307546698536,"high":0.05046329960742955},"ceiling":{"value":20.296856200422912,"low":19.81638156401436,"high":20.798535846068347},"single_worker":{"value":100.27725937990913,"low":100.08717038380335,"high":100.46770939957368},"band":{"log_t1":4.607938943238819,"spread":[3.6002524670193925e-6,-1.2022980778644232e-6,0.0,-1.2022980778644232e-6,1.4199681420985517e-6,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.04886813668313746,"low":0.04518729765024756,"high":0.05053374043704139},"beta":{"value":0.00005986150386249993,"low":0.0,"high":0.0005762860936008308},"peak":{"value":126.05107502701578,"low":40.71003051850782,"high":null},"single_worker":{"value":100.28711466587468,"low":100.06740614974471,"high":100.5073055751626},"band":{"log_t1":4.608037218777737,"spread":[4.810119088472444e-6,-4.293200836177495e-6,4.3742468142496204e-7,-4.293200836177495e-6,0.000013548575986045888,-1.784032151575115e-6,4.3742468142496204e-7,-1.784032151575115e-6,2.666943568864034e-7]}},"forecasts":[],"warnings":[]}');
INSERT INTO "fit" VALUES('68784686e17f',3,1,'2026-12-27 11:30:12.178667',12,1.0,8.0,'usl','',1.48160741584914129598e-01,1.44761624258695653644e-01,1.51596559544536768626e-01,6.74942626030849268659e+00,6.59645577052964160458e+00,6.90790812220339667248e+00,1.47795673623163620336e-01,1.3769682051501605513e-01,1.51836580394709763641e-01,5.15845277264744575497e-05,0.0,1.38602917415986057192e-03,1.2853225824342024452e+02,2.49354097200336717317e+01,NULL,1.00327652816361862159e+02,9.96827811398346455042e+01,1.00976696321508157443e+02,'{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[100.09457138145362,100.90391454613416,100.14070423054527],"outliers":[],"typical":{"value":100.37474618497266,"low":99.65209528472701,"high":101.10263756031455},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[57.349906061953824,57.82989041187007,57.34099618598961],"outliers":[],"typical":{"value":57.503752477325214,"low":57.00374741872964,"high":58.00814330124223},"speedup":{"value":1.7455338453703917,"low":1.7258602846782694,"high":1.765431670444598},"efficiency":{"value":0.8727669226851958,"low":0.8629301423391347,"high":0.882715835222299},"karp_flatt":{"value":0.14578127791937034,"low":0.13286740771809624,"high":0.15884235691351756}},{"workers":4,"values":[36.17520949242554,36.19106507074989,36.42761783041952],"outliers":[],"typical":{"value":36.26386368868165,"low":35.88487303338529,"high":36.64685697530036},"speedup":{"value":2.767899941569125,"low":2.732831039202031,"high":2.8034188636760398},"efficiency":{"value":0.6919749853922813,"low":0.6832077598005077,"high":0.7008547159190099},"karp_flatt":{"value":0.14837964816175112,"low":0.14227641254137802,"high":0.154561203213887}},{"workers":8,"values":[25.31408855295978,25.72433601215894,25.585240819132792],"outliers":[],"typical":{"value":25.54211377194078,"low":25.21755554251803,"high":25.870849172465956},"speedup":{"value":3.9297744533280983,"low":3.87247446070765,"high":3.987922298965427},"efficiency":{"value":0.4912218066660123,"low":0.4840593075884562,"high":0.49849028737067835},"karp_flatt":{"value":0.14796289183702774,"low":0.14372244851394037,"high":0.15226607989183272}}],"amdahl":{"alpha":{"value":0.14816074158491413,"low":0.14476162425869565,"high":0.15159655954453677},"ceiling":{"value":6.749426260308493,"low":6.596455770529642,"high":6.907908122203397},"single_worker":{"value":100.317125519767,"low":99.77051006779872,"high":100.86673572892482},"band":{"log_t1":4.608336423361732,"spread":[0.00002985282646287136,-0.000012620155097448588,0.0,-0.000012620155097448588,0.000011682490914796958,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.14779567362316362,"low":0.13769682051501606,"high":0.15183658039470976},"beta":{"value":0.00005158452772647446,"low":0.0,"high":0.0013860291741598606},"peak":{"value":128.53225824342024,"low":24.93540972003367,"high":null},"single_worker":{"value":100.32765281636186,"low":99.68278113983465,"high":100.97669632150816},"band":{"log_t1":4.608441358029774,"spread":[0.0000415818973726419,-0.00004023299879866446,3.6436463427932056e-6,-0.00004023299879866446,0.000103049443823697,-0.000012670688570278689,3.6436463427932056e-6,-0.000012670688570278689,1.7902172981696373e-6]}},"forecasts":[],"warnings":[]}');
INSERT INTO "fit" VALUES('68784686e17f',4,1,'2026-12-27 11:30:19.451721',12,1.0,8.0,'usl','',0.29851617959039,2.91081073309063520504e-01,3.06096892960133815098e-01,3.34990217740342721697e+00,3.26693940055850351456e+00,3.43546898680774726031e+00,2.96991871632731108121e-01,0.275275576911974,3.06610226502412819282e-01,1.63216687005121374514e-04,0.0,2.33206983083614812629e-03,65.6293184374968,1.76083349431746398754e+01,NULL,1.00188258497827590079e+02,9.84290667072246776552e+01,1.01978891770704549913e+02,'{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[101.02568400525979,99.77393127506457,99.56832785604433],"outliers":[],"typical":{"value":100.11755387343594,"low":97.99907991597576,"high":102.28182348440924},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[64.17469311471977,64.92996867516491,66.08899662900531],"outliers":[],"typical":{"value":65.04971708718212,"low":63.9881047155389,"high":66.12894243287163},"speedup":{"value":1.5390928409304927,"low":1.4981167120609524,"high":1.58118973904559},"efficiency":{"value":0.7695464204652464,"low":0.7490583560304762,"high":0.790594869522795},"karp_flatt":{"value":0.29946676822358276,"low":0.26487033820950856,"high":0.33500947149078186}},{"workers":4,"values":[47.59940233990616,47.02266786272657,47.55365460116982],"outliers":[],"typical":{"value":47.394243465305514,"low":46.816933996373315,"high":47.978671858833344},"speedup":{"value":2.112441228157297,"low":2.0610067828040646,"high":2.1651592705325617},"efficiency":{"value":0.5281103070393243,"low":0.5152516957010161,"high":0.5412898176331404},"karp_flatt":{"value":0.29784793484159855,"low":0.28247971630221375,"high":0.3135996823451941}},{"workers":8,"values":[38.640150635412404,38.705089147566476,38.6817379795065],"outliers":[],"typical":{"value":38.67565384242806,"low":38.32206537395727,"high":39.03250478654612},"speedup":{"value":2.588645411951762,"low":2.5290888231476316,"high":2.6496044771092415},"efficiency":{"value":0.32358067649397027,"low":0.31613610289345395,"high":0.3312005596386552},"karp_flatt":{"value":0.29863134281207143,"low":0.288474081380528,"high":0.30902779388255436}}],"amdahl":{"alpha":{"value":0.29851617959039,"low":0.2910810733090635,"high":0.3060968929601338},"ceiling":{"value":3.349902177403427,"low":3.2669394005585035,"high":3.4354689868077473},"single_worker":{"value":100.11242631327478,"low":98.76254777754053,"high":101.48075487993917},"band":{"log_t1":4.606293817610322,"spread":[0.0001842902850864828,-0.00009302405200768707,0.0,-0.00009302405200768707,0.00005638799735038653,0.0,0.0,0.0,0.0]}},"usl":{"alpha":{"value":0.2969918716327311,"low":0.275275576911974,"high":0.3066102265024128},"beta":{"value":0.00016321668700512137,"low":0.0,"high":0.002332069830836148},"peak":{"value":65.6293184374968,"low":17.60833494317464,"high":null},"single_worker":{"value":100.18825849782759,"low":98.42906670722468,"high":101.97889177070455},"band":{"log_t1":4.607051001124171,"spread":[0.00031381581556701323,-0.00031418587957474396,0.00002227764147154978,-0.00031418587957474396,0.00048316474833680725,-0.00004486361770910601,0.00002227764147154978,-0.00004486361770910601,4.805593513538047e-6]}},"forecasts":[],"warnings":[]}');
INSERT INTO "fit" VALUES('edfb65e5d654',5,1,'2026-12-27 11:31:02.658911',4,1.0,2.0,'amdahl','host-saturated,few-points,few-repeats',7.1443955517029122948e-01,6.48940366757068121117e-02,1.0,1.39969853679454181438e+00,1.0,1.54097364137982744129e+01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2.06092750997382168076e-01,1.56329158717529642652e-01,2.7169737470675847657e-01,'{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.20448018299975956,0.20771803600018757],"outliers":[],"typical":{"value":0.2060927509973822,"low":0.15531279866554665,"high":0.27347535025193725},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.1819860300001892,0.17150300999992396],"outliers":[],"typical":{"value":0.17666678217188686,"low":0.1192402744491253,"high":0.2617500845847631},"speedup":{"value":1.1665619787927395,"low":0.7242103744588374,"high":1.8791043298457757},"efficiency":{"value":0.5832809893963697,"low":0.3621051872294187,"high":0.9395521649228878},"karp_flatt":{"value":0.714439555170292,"low":0.0643368589141331,"high":1.7616284860521225}}],"amdahl":{"alpha":{"value":0.7144395551702912,"low":0.06489403667570681,"high":1.0},"ceiling":{"value":1.3996985367945418,"low":1.0,"high":15.409736413798274},"single_worker":{"value":0.20609275099738217,"low":0.15632915871752964,"high":0.2716973747067585},"band":{"log_t1":-1.5794289639634662,"spread":[0.0763762529052778,-0.13094246905649812,0.0,-0.13094246905649812,0.6680318281994068,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host''s CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}]}');
INSERT INTO "fit" VALUES('edfb65e5d654',7,1,'2026-12-27 11:31:47.475244',4,1.0,2.0,'amdahl','host-saturated,few-points,few-repeats',9.20227726292841663457e-01,0.0,1.0,1.08668753551745589369e+00,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2.22558171231074325424e-01,0.0699998958232617,7.07603047107109417446e-01,'{"metric":"time","unit":"s","mode":"strong","points":[{"workers":1,"values":[0.24766833600006066,0.1999938320000183],"outliers":[],"typical":{"value":0.22255817123107438,"low":0.06712974066864327,"high":0.737856858798458},"speedup":{"value":1.0,"low":1.0,"high":1.0},"efficiency":{"value":1.0,"low":1.0,"high":1.0},"karp_flatt":null},{"workers":2,"values":[0.2256685209999887,0.20233060800001113],"outliers":[],"typical":{"value":0.2136811855554695,"low":0.06075950815188614,"high":0.7514815450159892},"speedup":{"value":1.0415431318977801,"low":0.5357519647072465,"high":2.024840163108343},"efficiency":{"value":0.5207715659488901,"low":0.26787598235362325,"high":1.0124200815541715},"karp_flatt":{"value":0.920227726292842,"low":-0.012267715526844691,"high":2.7330707710850293}}],"amdahl":{"alpha":{"value":0.9202277262928417,"low":0.0,"high":1.0},"ceiling":{"value":1.086687535517456,"low":1.0,"high":null},"single_worker":{"value":0.22255817123107433,"low":0.0699998958232617,"high":0.7076030471071094},"band":{"log_t1":-1.5025667678111343,"spread":[1.3379427617084347,-0.28518311407207686,0.0,-0.28518311407207686,1.6295623957151646,0.0,0.0,0.0,0.0]}},"usl":null,"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host''s CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}]}');
INSERT INTO "fit" VALUES('411d65fe3281',8,1,'2026-12-27 11:34:46.246455',2,1.0,2.0,'amdahl','host-saturated,few-points,few-repeats',0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"metric":"throughput","unit":"rows/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[200.0],"outliers":[],"typical":{"value":199.99999999999991,"low":null,"high":null},"speedup":{"value":2.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":{"value":0.0,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.0,"low":null,"high":null},"ceiling":{"value":null,"low":null,"high":null},"single_worker":{"value":null,"low":null,"high":null},"band":{"log_t1":-4.605170185988091,"spread":null}},"usl":null,"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host''s CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}]}');
INSERT INTO "fit" VALUES('411d65fe3281',9,1,'2026-12-27 11:35:07.535201',2,1.0,2.0,'amdahl','host-saturated,few-points,few-repeats',0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"metric":"throughput","unit":"rows/s","mode":"strong","points":[{"workers":1,"values":[100.0],"outliers":[],"typical":{"value":99.99999999999996,"low":null,"high":null},"speedup":{"value":1.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":null},{"workers":2,"values":[200.0],"outliers":[],"typical":{"value":199.99999999999991,"low":null,"high":null},"speedup":{"value":2.0,"low":null,"high":null},"efficiency":{"value":1.0,"low":null,"high":null},"karp_flatt":{"value":0.0,"low":null,"high":null}}],"amdahl":{"alpha":{"value":0.0,"low":null,"high":null},"ceiling":{"value":null,"low":null,"high":null},"single_worker":{"value":null,"low":null,"high":null},"band":{"log_t1":-4.605170185988091,"spread":null}},"usl":null,"forecasts":[],"warnings":[{"code":"host-saturated","message":"The host''s CPUs were saturated at N = 1, 2, so there the curve describes the machine and not the workload.","remedy":"Use a host with more cores than workers × threads, and stop other work on it."},{"code":"few-points","message":"Only 2 worker counts measured, so the USL is not determined.","remedy":"Measure at least 4 counts in one sweep, such as 1, 2, 4 and 8."},{"code":"few-repeats","message":"Fewer than 3 repeats at every count, so an outlier there cannot be recognised.","remedy":"Measure each count 5 times."}]}');
CREATE TABLE lease (
	id VARCHAR NOT NULL, 
	resource VARCHAR NOT NULL, 
	system VARCHAR NOT NULL, 
	pid INTEGER NOT NULL, 
	born FLOAT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_lease PRIMARY KEY (id)
);
INSERT INTO "lease" VALUES('5897f800555f4a51bfec0f06de7a1a79','simulated','simulated-host',1000,1.0,'2200-01-01 00:00:00.000000');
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
INSERT INTO "mark" VALUES(1,'exclude','68784686e17f',1,1,'a noisy host','2026-12-27 11:30:30.551494');
INSERT INTO "mark" VALUES(2,'accept','68784686e17f',3,NULL,'planned','2026-12-27 11:30:40.541291');
CREATE TABLE offload (
	id INTEGER NOT NULL, 
	service VARCHAR NOT NULL, 
	experiment VARCHAR NOT NULL, 
	version VARCHAR NOT NULL, 
	record VARCHAR NOT NULL, 
	CONSTRAINT pk_offload PRIMARY KEY (id)
);
INSERT INTO "offload" VALUES(1,'simulated-gpu','offloaded','1.1','{"service":"simulated-gpu","experiment":"offloaded","version":"1.1","measured_at":"2026-12-27T11:34:21.648019Z","workers":1,"cpu_environment":"simulated","gpu_environment":"simulated, Simulated GPU","speedup":{"value":2.819059793990967,"low":2.2511468799687933,"high":3.530244158127328},"verdict":"worthwhile","break_even_size":{"value":null,"low":null,"high":106.27735819848854},"startup_seconds":6.473692873564811,"currency":null,"sizes":[{"size":10,"cpu_seconds":{"value":0.07689330717784112,"low":0.04574880959671693,"high":0.12924009916030993},"gpu_seconds":{"value":0.07646667643517795,"low":0.013457292322567968,"high":0.43449696007840183},"compute":{"value":0.022900184048381015,"low":0.012427159599577658,"high":0.04219937993453845},"transfer":{"value":0.0,"low":0.0,"high":0.0},"setup":{"value":0.05300350751313016,"low":0.0033656436120519098,"high":0.8347205267469401},"overhead":{"value":0.05300350751313016,"low":0.0033656436120519098,"high":0.8347205267469401},"factor":{"value":3.35775935317329,"low":1.5056684571292045,"high":7.488068054051834},"speedup":{"value":1.0055793028094382,"low":0.16402974196479536,"high":6.164673077738187},"agree":true,"verdict":"not worthwhile","cpu_cost":null,"gpu_cost":null,"groups":[{"group":"solve","factor":{"value":0.4863126625130814,"low":0.32378432800883705,"high":0.7304244994652966},"speedup":{"value":0.8672511260777473,"low":0.7856538358464894,"high":0.9573230363888661}}]},{"size":200,"cpu_seconds":{"value":0.2628145694398397,"low":0.23288604956575507,"high":0.29658924628006156},"gpu_seconds":{"value":0.09322773855313332,"low":0.07711747093359199,"high":0.11270353047775385},"compute":{"value":0.04041873964293668,"low":0.04017861882299295,"high":0.04066029550494654},"transfer":{"value":0.0,"low":0.0,"high":0.0},"setup":{"value":0.052800537010452425,"low":0.03760042257597152,"high":0.07414535575921309},"overhead":{"value":0.052800537010452425,"low":0.03760042257597152,"high":0.07414535575921309},"factor":{"value":6.502295018636672,"low":5.760988079016784,"high":7.338991146915044},"speedup":{"value":2.819059793990967,"low":2.2511468799687933,"high":3.530244158127328},"agree":true,"verdict":"worthwhile","cpu_cost":null,"gpu_cost":null,"groups":[{"group":"solve","factor":{"value":5.047350848363667,"low":4.9664406686638065,"high":5.129579166669384},"speedup":{"value":2.6493057830738778,"low":2.1202357383330908,"high":3.3103965777630098}}]}],"forecasts":[],"warnings":[{"code":"few-points","message":"A break-even size needs three sizes to be trusted.","remedy":"Repeat --size."}]}');
CREATE TABLE roofline (
	id INTEGER NOT NULL, 
	environment VARCHAR NOT NULL, 
	service VARCHAR, 
	experiment VARCHAR, 
	record VARCHAR NOT NULL, 
	CONSTRAINT pk_roofline PRIMARY KEY (id)
);
INSERT INTO "roofline" VALUES(1,'simulated','simulated-tasks','tasks','{"environment":"simulated","measured_at":"2026-12-27T11:33:39.043173Z","roofs":[{"unit":"core","name":"one core","flops":{"float64":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0},"float32":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0}},"bandwidth":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0},"host_to_device":null},{"unit":"host","name":"host of 8 cores","flops":{"float64":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0},"float32":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0}},"bandwidth":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0},"host_to_device":null}],"workloads":[{"service":"simulated-tasks","experiment":"tasks","version":"1.1","size":4,"dtype":"float64","intensity":0.01,"ridge":{"value":1.0,"low":0.5,"high":2.0},"bound":"memory-bound","flops_per_second":{"value":10000000000.0,"low":5000000000.0,"high":20000000000.0},"attainable":{"value":100000000.0,"low":50000000.0,"high":200000000.0},"saturates_at":{"value":0.001,"low":0.0005,"high":0.002},"workers_per_host":8}],"warnings":[{"code":"above-roof","message":"The workload ran faster than its roof allows: its data fits a cache, or its declared work is too high.","remedy":"Check workload.flops and workload.bytes, or raise size."}]}');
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
http://127.0.0.1:8501/runs','2026-12-27 11:31:31.168995','2026-12-27 11:31:32.339986',1,'2026-12-27 11:31:31.339986');
INSERT INTO "schedule_alert" VALUES(2,'failed 0 simulated-failure / failing','44c51873','simulated-failure','failing','simulated-failure / failing failed','1 trial failed (the warm-up of 1.1 at 2 workers).
The command exited with 1.
http://127.0.0.1:8501/runs','2200-01-01 00:00:00.000000','2200-01-01 00:00:00.000000',5,NULL);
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
INSERT INTO "schedule_slot" VALUES(1,'simulated-failure','failing','2026-12-27 11:31:17.994011','2026-12-27 11:31:17.994011','failed','1 trial failed (the warm-up of 1.1 at 2 workers).
The command exited with 1.','c7dabb34bae44d33aef08153fa59bac4');
INSERT INTO "schedule_slot" VALUES(2,'simulated-tasks','tasks','2026-12-27 11:31:17.994011','2026-12-27 11:31:31.134998','complete',NULL,'dad30ce69a264e0e9f6c7dcd3e6afdf2');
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
	startup_seconds FLOAT, code VARCHAR, stop VARCHAR, lease VARCHAR, slot INTEGER, 
	CONSTRAINT pk_sweep PRIMARY KEY (id), 
	CONSTRAINT fk_sweep_series_id FOREIGN KEY(series_id) REFERENCES series (id), 
	CONSTRAINT fk_sweep_version_id FOREIGN KEY(version_id) REFERENCES version (id), 
	CONSTRAINT uq_sweep_uid UNIQUE (uid)
);
INSERT INTO "sweep" VALUES(1,'c1211889de524927b5bf3f1a0459b5f4','68784686e17f',1,'complete','2026-12-27 11:30:12.178667',NULL,NULL,'a noisy host',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sweep" VALUES(2,'17dfc7996b184b529ce310296cdd3307','68784686e17f',2,'complete','2026-12-27 11:30:12.178667',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sweep" VALUES(3,'2dfdffaeac934246a9746d055a67b78e','68784686e17f',3,'complete','2026-12-27 11:30:12.178667',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sweep" VALUES(4,'22fa36f24c67495393f6cd6fb6f2c70a','68784686e17f',4,'complete','2026-12-27 11:30:19.451721',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sweep" VALUES(5,'b88de619abb4471fb79d27f1fa19dec7','edfb65e5d654',5,'complete','2026-12-27 11:31:02.658911','2026-12-27 11:31:06.982761',NULL,NULL,'{"service": "simulated-tasks", "name": "tasks", "owner": "nobody", "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": "1e9 * size", "bytes": "1e11 * size", "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}','[[1, 2], [2, 1]]','{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}','{"dask": "2026.11.0", "distributed": "2026.11.0"}',7.14050683799996477318e+00,'e3b0c44298fc1c14','done','615fe31d716d43878ef1bf5aa2ce399f',NULL);
INSERT INTO "sweep" VALUES(6,'d5b325850fd747e7ba3370a08f762d3c','13b279bf3e30',6,'failed','2026-12-27 11:31:28.773989','2026-12-27 11:31:29.363803','The command exited with 1.',NULL,'{"service": "simulated-failure", "name": "failing", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "false {workers}", "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 3 * * *", "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}','[[1, 2], [2, 1]]','{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}','{"dask": "2026.11.0", "distributed": "2026.11.0"}',4.48786339199978101532e+00,'e3b0c44298fc1c14',NULL,'c7dabb34bae44d33aef08153fa59bac4',1);
INSERT INTO "sweep" VALUES(7,'7ee9a19af8994d549201c5131d8b5e53','edfb65e5d654',7,'complete','2026-12-27 11:31:47.475244','2026-12-27 11:31:53.113599',NULL,NULL,'{"service": "simulated-tasks", "name": "tasks", "owner": "nobody", "mode": "strong", "size": 4.0, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": "scalewatch_experiments.starter:run", "command": null, "setup": null, "check": null, "teardown": null, "metric": null, "dask": false, "include": [], "pass_env": [], "params": {"seconds_per_item": 0.02}, "flops": "1e9 * size", "bytes": "1e11 * size", "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": "0 2 * * *", "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": 0.2, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}','[[2, 1], [1, 2]]','{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}','{"dask": "2026.11.0", "distributed": "2026.11.0"}',8.01085297500003434834e+00,'e3b0c44298fc1c14','done','dad30ce69a264e0e9f6c7dcd3e6afdf2',2);
INSERT INTO "sweep" VALUES(8,'17b1dcb39f60467783e4433b9b4306ae','411d65fe3281',8,'interrupted','2026-12-27 11:34:46.246455',NULL,NULL,NULL,'{"service": "simulated-stall", "name": "stalling", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh stall.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "throughput", "pattern": "(.+)", "unit": "rows/s"}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}','[[1, 2], [2, 1]]','{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}','{"dask": "2026.11.0", "distributed": "2026.11.0"}',7.24000411199995141942e+00,'9cbba14bfc937631',NULL,'c974e86111e74d7899d3ea994c2c6db7',NULL);
INSERT INTO "sweep" VALUES(9,'4697877afb89416fa4e7e7fe1ec90bff','411d65fe3281',9,'running','2026-12-27 11:35:07.535201',NULL,NULL,NULL,'{"service": "simulated-stall", "name": "stalling", "owner": "nobody", "mode": "strong", "size": null, "workers": [1, 2], "repeats": 2, "warmup": 1, "timeout": 600.0, "version": {"label": "1.1", "command": null, "package": null}, "revision": 1, "environment": "simulated", "precision": null, "budget": null, "keep_tasks": "all", "workload": {"function": null, "command": "sh stall.sh {workers}", "setup": null, "check": null, "teardown": null, "metric": {"kind": "throughput", "pattern": "(.+)", "unit": "rows/s"}, "dask": false, "include": [], "pass_env": [], "params": {}, "flops": null, "bytes": null, "dtype": "float64", "allow_task_errors": false, "tolerance": 1e-05}, "cluster": {"address": null, "class": null, "options": {}, "python": null, "prepare": null, "threads": 1, "memory": null, "config": {}, "device": "cpu", "workers_per_gpu": 1, "placement": "fill", "resize": "each-trial", "wait": 600.0, "retries": 5, "allow_mixed_hardware": false}, "schedule": {"cron": null, "timezone": "UTC", "only_new_versions": false, "grace": 3600.0, "prune_after": null, "dashboard": "http://127.0.0.1:8501"}, "production": {"workers": null, "run_time": null, "size": null, "cost_per_worker_hour": null, "cost_per_gpu_worker_hour": null, "currency": null, "runs_per_month": null}}','[[1, 2], [2, 1]]','{"cluster": "local", "cpu": "Simulated CPU", "cores": 8, "threads": 1, "memory_bytes": 16000000000, "worker_memory_bytes": 2000000000, "system": "Simulated system", "gpu": null, "gpu_driver": null, "gpu_memory_bytes": null, "workers_per_gpu": 1}','{"dask": "2026.11.0", "distributed": "2026.11.0"}',5.85918602800029475474e+00,'9cbba14bfc937631',NULL,'5897f800555f4a51bfec0f06de7a1a79',NULL);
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
INSERT INTO "task" VALUES(55,0,'process-fb46fe5f-34df-48d8-ba35-ee43384d7b04',0,1,0,5.27057647705078125e-02,6.876087188720703125e-02,8.8980197906494140625e-02,NULL,NULL,0.0,0.0,0.0,2.27780999999999979582e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(55,1,'process-625fd2f3-dc75-43c7-bc5c-e300a7504d27',0,0,0,5.27057647705078125e-02,7.2771549224853515625e-02,1.003513336181640625e-01,NULL,NULL,0.0,0.0,0.0,2.09870000000000021811e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(55,2,'process-df31073b-b4ac-406b-a472-070cdf7bc764',0,1,0,5.27057647705078125e-02,9.43768024444580078125e-02,1.14580631256103515625e-01,NULL,NULL,0.0,0.0,0.0,1.9978899999999991284e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(55,3,'process-a63b2e44-6c86-4614-aa50-898cd9038b09',0,0,0,5.27057647705078125e-02,1.1156749725341796875e-01,1.32357835769653320312e-01,NULL,NULL,0.0,0.0,0.0,0.000514474,0.0,3.26744999711081618443e-04,28,0,X'');
INSERT INTO "task" VALUES(55,4,'merge-75a8b94d-e52a-4173-8293-c471e6bec8b2',1,1,0,5.27057647705078125e-02,1.72870397567749023437e-01,1.93160772323608398437e-01,1.45565509796142578125e-01,1.69045209884643554687e-01,2.34797000885009765625e-02,0.0,0.0,2.6131700000000005965e-04,0.0,2.77424999694630969315e-04,28,0,X'02000000030000000100000000000000');
INSERT INTO "task" VALUES(56,0,'process-f94c7c72-69cc-4652-b982-34cd286bac72',0,0,0,2.96905040740966796875e-02,0.0526728630065918,0.0728917121887207,NULL,NULL,0.0,0.0,0.0,2.24873999999999907295e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(56,1,'process-a9df596c-3acc-4ffc-8c39-d19991a266e9',0,1,0,2.96905040740966796875e-02,5.3013324737548828125e-02,0.0732424259185791,NULL,NULL,0.0,0.0,0.0,2.48899000000000342192e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(56,2,'process-539dd593-1110-4c9f-bebb-74f9a2d6ec3c',0,1,0,2.96905040740966796875e-02,8.719539642333984375e-02,1.074275970458984375e-01,NULL,NULL,0.0,0.0,0.0,2.47188999999999655526e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(56,3,'process-3d3cb2f0-7014-425d-9137-0199522db842',0,0,0,2.96905040740966796875e-02,8.5751056671142578125e-02,1.08866453170776367187e-01,NULL,NULL,0.0,0.0,0.0,2.40500999999999735823e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(56,4,'merge-8d215677-7dd6-4b0d-9385-3125e2183daa',1,1,0,2.96905040740966796875e-02,1.4295673370361328125e-01,1.65646314620971679687e-01,1.27218484878540039062e-01,1.41632318496704101562e-01,1.44138336181640625e-02,0.0,0.0,2.50739999999999730456e-04,0.0,0.0,28,0,X'02000000030000000100000000000000');
INSERT INTO "task" VALUES(57,0,'process-e9fe935b-363b-4905-98de-8999bb4ce88f',0,0,0,4.270172119140625e-02,5.40597438812255859375e-02,7.5462818145751953125e-02,NULL,NULL,0.0,0.0,0.0,3.22107000000000295858e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(57,1,'process-c4e5d3dc-c183-48e5-a5ad-736022a1ae08',0,0,0,4.270172119140625e-02,8.3461761474609375e-02,0.10382080078125,NULL,NULL,0.0,0.0,0.0,2.91075999999999921602e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(57,2,'process-dc88acce-2581-45e6-8914-d2b2f9185adc',0,0,0,4.270172119140625e-02,1.11400127410888671875e-01,1.31679058074951171875e-01,NULL,NULL,0.0,0.0,0.0,3.28852999999999610902e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(57,3,'process-a13d1e1b-b1dd-4f6f-a078-8ddec6e58822',0,0,0,4.270172119140625e-02,1.33816003799438476562e-01,1.56440496444702148437e-01,NULL,NULL,0.0,0.0,0.0,2.72914000000000836476e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(57,4,'merge-cbb74979-6fab-4373-a35a-20adc6fd0c00',1,0,0,4.270172119140625e-02,1.87183618545532226562e-01,2.07514286041259765625e-01,NULL,NULL,0.0,0.0,0.0,3.37647999999999420817e-04,0.0,0.0,28,0,X'02000000030000000100000000000000');
INSERT INTO "task" VALUES(58,0,'process-421c8517-5a99-442b-802e-88df6c5876c7',0,0,0,2.99184322357177734375e-02,3.7580013275146484375e-02,5.78114986419677734375e-02,NULL,NULL,0.0,0.0,0.0,5.76677999999999739422e-04,0.0,3.41610999839758733287e-04,28,0,X'');
INSERT INTO "task" VALUES(58,1,'process-651a54a6-365d-46c0-b52d-6cbe61754c13',0,0,0,2.99184322357177734375e-02,5.90136051177978515625e-02,8.16423892974853515625e-02,NULL,NULL,0.0,0.0,0.0,2.46318999999999184435e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(58,2,'process-f654b739-a8dc-4ae3-99ef-05dda0e931c8',0,0,0,2.99184322357177734375e-02,8.83553028106689453125e-02,1.09290361404418945312e-01,NULL,NULL,0.0,0.0,0.0,2.22530000000000297011e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(58,3,'process-620f4f3a-3f32-47ca-ba9c-70f4e95a7b27',0,0,0,2.99184322357177734375e-02,1.1055755615234375e-01,1.35334730148315429687e-01,NULL,NULL,0.0,0.0,0.0,2.68589999999999107238e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(58,4,'merge-36284675-a64d-4467-9f71-0f06ac750d3c',1,0,0,2.99184322357177734375e-02,1.47800207138061523437e-01,1.71312570571899414062e-01,NULL,NULL,0.0,0.0,0.0,2.43087999999998943811e-04,0.0,0.0,28,0,X'03000000020000000100000000000000');
INSERT INTO "task" VALUES(59,0,'process-2c77ec87-b26e-4dcf-82a2-ddf3641e1948',0,1,0,3.1497478485107421875e-02,5.07586002349853515625e-02,7.09564685821533203125e-02,NULL,NULL,0.0,0.0,0.0,2.04901999999999862023e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(59,1,'process-9f59167e-d17e-4483-8ab6-b6bb5d4e0032',0,0,0,3.1497478485107421875e-02,5.10632991790771484375e-02,7.12387561798095703125e-02,NULL,NULL,0.0,0.0,0.0,1.69400000000000106048e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(59,2,'process-a9d71552-be42-4c13-a33d-79291cbf53f9',0,1,0,3.1497478485107421875e-02,8.0508708953857421875e-02,1.00704193115234375e-01,NULL,NULL,0.0,0.0,0.0,2.07194999999999428241e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(59,3,'process-512a1fb2-dda7-49ca-b343-eec9f53f8627',0,0,0,3.1497478485107421875e-02,7.982349395751953125e-02,1.00150585174560546875e-01,NULL,NULL,0.0,0.0,0.0,1.98174000000000613552e-04,0.0,0.0,28,0,X'');
INSERT INTO "task" VALUES(59,4,'merge-cc812c7e-6a6f-4d4e-83cd-fddc74b50f97',1,1,0,3.1497478485107421875e-02,1.42498254776000976562e-01,1.645145416259765625e-01,1.191577911376953125e-01,1.309185028076171875e-01,1.1760711669921875e-02,0.0,0.0,2.32338999999999809564e-04,0.0,2.80253999790147645398e-04,28,0,X'02000000030000000100000000000000');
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
INSERT INTO "task_group" VALUES(49,0,'process',4,8.95583629608154296875e-02,2.3290157318115234375e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(49,1,'merge',1,2.538013458251953125e-02,2.538013458251953125e-02,1.94225311279296875e-02,0.0,28);
INSERT INTO "task_group" VALUES(50,0,'process',4,8.116817474365234375e-02,2.04219818115234375e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(50,1,'merge',1,0.0202791690826416,0.0202791690826416,0.0,0.0,28);
INSERT INTO "task_group" VALUES(51,0,'process',4,9.2341899871826171875e-02,2.5043010711669921875e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(51,1,'merge',1,2.026462554931640625e-02,2.026462554931640625e-02,0.0118560791015625,0.0,28);
INSERT INTO "task_group" VALUES(52,0,'process',4,9.1224193572998046875e-02,2.7966022491455078125e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(52,1,'merge',1,2.38788127899169921875e-02,2.38788127899169921875e-02,8.173465728759765625e-03,0.0,28);
INSERT INTO "task_group" VALUES(53,0,'process',4,8.2258701324462890625e-02,0.0213625431060791,0.0,0.0,112);
INSERT INTO "task_group" VALUES(53,1,'merge',1,2.021503448486328125e-02,2.021503448486328125e-02,0.0,0.0,28);
INSERT INTO "task_group" VALUES(55,0,'process',4,8.8793277740478515625e-02,2.7579784393310546875e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(55,1,'merge',1,2.0290374755859375e-02,2.0290374755859375e-02,2.34797000885009765625e-02,0.0,28);
INSERT INTO "task_group" VALUES(56,0,'process',4,8.37955474853515625e-02,2.31153964996337890625e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(56,1,'merge',1,0.0226895809173584,0.0226895809173584,1.44138336181640625e-02,0.0,28);
INSERT INTO "task_group" VALUES(57,0,'process',4,8.46655368804931640625e-02,2.2624492645263671875e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(57,1,'merge',1,2.03306674957275390625e-02,2.03306674957275390625e-02,0.0,0.0,28);
INSERT INTO "task_group" VALUES(58,0,'process',4,8.857250213623046875e-02,2.47771739959716796875e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(58,1,'merge',1,2.3512363433837890625e-02,2.3512363433837890625e-02,0.0,0.0,28);
INSERT INTO "task_group" VALUES(59,0,'process',4,8.0895900726318359375e-02,2.0327091217041015625e-02,0.0,0.0,112);
INSERT INTO "task_group" VALUES(59,1,'merge',1,2.20162868499755859375e-02,2.20162868499755859375e-02,1.1760711669921875e-02,0.0,28);
CREATE TABLE trace_summary (
	series_id VARCHAR NOT NULL, 
	version VARCHAR NOT NULL, 
	record VARCHAR NOT NULL, 
	CONSTRAINT pk_trace_summary PRIMARY KEY (series_id, version), 
	CONSTRAINT fk_trace_summary_series_id FOREIGN KEY(series_id) REFERENCES series (id)
);
INSERT INTO "trace_summary" VALUES('edfb65e5d654','1.0','{"graph_alpha":0.20350833488052894,"by_workers":[{"workers":1,"wall":0.20448018299975956,"breakdown":{"submit":0.04401278495788574,"compute":0.10144734382629395,"transfer":0.0,"spill":0.0,"idle_blocked":0.0,"idle_runnable":0.026422739028930664,"gather":0.03259731518664921},"trial":50,"work":0.10144734382629395,"span":0.04070115089416504,"parallelism":2.4924932489031297,"critical_path":[{"group":"process","seconds":0.020421981811523438},{"group":"merge","seconds":0.0202791690826416}],"scaled_speedup":null,"tasks":5,"workers_used":1,"scheduler_cpu":0.01832010500000003,"scheduler_seconds_per_task":0.003664021000000006,"scheduler_saturates_at":5.537487030030329},{"workers":2,"wall":0.17150300999992396,"breakdown":{"submit":0.020119428634643555,"compute":0.05755150318145752,"transfer":0.004086732864379883,"spill":0.0,"idle_blocked":0.028530597686767578,"idle_runnable":0.024512171745300293,"gather":0.03670257588737513},"trial":52,"work":0.11510300636291504,"span":0.05184483528137207,"parallelism":2.2201441230978647,"critical_path":[{"group":"process","seconds":0.027966022491455078},{"group":"merge","seconds":0.023878812789916992}],"scaled_speedup":null,"tasks":5,"workers_used":2,"scheduler_cpu":0.014660493000000052,"scheduler_seconds_per_task":0.0029320986000000103,"scheduler_saturates_at":6.919777106151449}],"findings":[{"pattern":"coordinator","group":"process","seconds":0.03340542813652064,"move":"coarsen","evidence":"For 5 tasks the scheduler used 14.7 ms of CPU, and ready tasks waited 36.6 ms. The driver took 20.1 ms before or between tasks, and 36.7 ms after them."},{"pattern":"fan-in","group":"merge","seconds":0.011939406394958496,"move":"partition","evidence":"It takes in 4 results and runs alone for 23.9 ms."},{"pattern":"transfer","group":"merge","seconds":0.004086732864379883,"move":"colocate","evidence":"Its tasks waited 8.17 ms in all for inputs from other workers."}],"warnings":[{"code":"overhead-dominates","message":"Only 0.2 of the fitted alpha of 0.71 is the graph''s own. The rest belongs to the scheduler, the driver, transfers and contention.","remedy":"Where the findings blame the coordinator, measure a larger size."}]}');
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
INSERT INTO "trial" VALUES(49,5,'warm-up','ok',0,1,1,2.0,2.04823073000170552404e-01,'2c6813aba74946fc','2026-12-27 11:31:02.820971',2.04823073000170552404e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',0,'["simulated-host"]',2,5,0,62685184,1.0,3.72159380346339163647e-01,1.85006290000000461759e-02,9.92795100000010144469e-03,1.5987396240234375e-02,1.60448551177978515625e-02,4.43019866943359375e-02,3.2559212297655903967e-02,1,1.9422054290771484375e-02,1.9422054290771484375e-02,NULL,NULL,9.51931228999910672428e-01,1.90386245799982134485e+00);
INSERT INTO "trial" VALUES(50,5,'timed','ok',1,1,1,1.0,2.04480182999759563244e-01,'38bd3090b1f04e1f','2026-12-27 11:31:03.863289',2.04480182999759563244e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',0,'["simulated-host"]',1,5,0,62976000,1.0,1.54929481837727478499e-01,1.83201050000000309481e-02,8.49783600000009187169e-03,3.2980442047119140625e-03,4.0714740753173828125e-02,5.17408847808837890625e-02,3.25973151866492116823e-02,1,2.83534526824951171875e-02,2.83534526824951171875e-02,NULL,NULL,4.43531141000221396097e-01,4.43531141000221396097e-01);
INSERT INTO "trial" VALUES(51,5,'timed','ok',1,2,1,2.0,1.81986030000189202837e-01,'8678c81afa6b4187','2026-12-27 11:31:04.508768',1.81986030000189202837e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',0,'["simulated-host"]',2,5,0,62980096,1.0,3.16852376385999889851e-01,1.49492870000000888097e-02,8.94734199999991375307e-03,8.0201625823974609375e-03,1.53973102569580078125e-02,0.0327916145324707,4.95182832655700622126e-02,1,1.4219760894775390625e-02,1.4219760894775390625e-02,NULL,NULL,4.72959195999919757014e-01,9.45918391999839514028e-01);
INSERT INTO "trial" VALUES(52,5,'timed','ok',2,1,1,2.0,1.71503009999923961004e-01,'996e988d7cb643c6','2026-12-27 11:31:05.291540',1.71503009999923961004e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',0,'["simulated-host"]',2,5,0,62980096,1.0,2.87509740616794295942e-01,1.46604930000000521772e-02,7.32858000000002896001e-03,2.38895416259765625e-03,0.0177304744720459,3.08573246002197265625e-02,3.67025758873751328792e-02,1,1.41789913177490234375e-02,1.41789913177490234375e-02,NULL,NULL,4.71265764000236231368e-01,9.42531528000472462736e-01);
INSERT INTO "trial" VALUES(53,5,'timed','ok',2,2,1,1.0,2.07718036000187566969e-01,'2b1a3b382ff54153','2026-12-27 11:31:06.191089',2.07718036000187566969e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',0,'["simulated-host"]',1,5,0,62980096,1.0,1.62967298459668563648e-01,1.50712029999999774787e-02,8.29788300000000589307e-03,2.941608428955078125e-03,3.831958770751953125e-02,6.90371990203857421875e-02,2.0241639439518621657e-02,1,1.4486789703369140625e-02,1.4486789703369140625e-02,NULL,NULL,0.527937275000113,0.527937275000113);
INSERT INTO "trial" VALUES(54,6,'warm-up','failed',0,1,1,2.0,NULL,'e7696d1377724686','2026-12-27 11:31:28.912621',2.71476650000295194331e-02,'The command exited with 1.',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3.49791589000233216211e-01,3.49791589000233216211e-01);
INSERT INTO "trial" VALUES(55,7,'warm-up','ok',0,1,1,2.0,2.32464636999793583527e-01,'7af9e8a91c714f83','2026-12-27 11:31:47.564062',2.32464636999793583527e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["simulated-host"]',2,5,0,62640128,1.0,3.47373412464178576986e-01,1.88726050000000977746e-02,9.2405099999999240623e-03,1.3659000396728515625e-02,0.0390467643737793,6.876087188720703125e-02,3.93038646761851850897e-02,1,4.4857501983642578125e-02,4.4857501983642578125e-02,NULL,NULL,1.26966494699991017114e+00,2.53932989399982034228e+00);
INSERT INTO "trial" VALUES(56,7,'timed','ok',1,1,1,2.0,2.25668520999988686526e-01,'0f9afd5457d44869','2026-12-27 11:31:48.926670',2.25668520999988686526e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["simulated-host"]',2,5,0,62980096,1.0,4.30076857158350311927e-01,2.00007740000001099645e-02,8.03737099999990434184e-03,1.14192962646484375e-02,1.82712078094482421875e-02,0.0526728630065918,6.00222063790170068386e-02,1,1.85463428497314453125e-02,1.85463428497314453125e-02,NULL,NULL,6.32244859999900654656e-01,1.26448971999980130931e+00);
INSERT INTO "trial" VALUES(57,7,'timed','ok',1,2,1,1.0,2.47668336000060662627e-01,'de61e35277d943b8','2026-12-27 11:31:49.812747',2.47668336000060662627e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["simulated-host"]',1,5,0,62988288,1.0,4.70569704371231412043e-01,2.57299950000000610117e-02,1.08458259999999473421e-02,0.00328826904296875,0.0394134521484375,5.40597438812255859375e-02,0.0401540499588009,1,3.5693645477294921875e-02,3.5693645477294921875e-02,NULL,NULL,5.48845262999748229049e-01,5.48845262999748229049e-01);
INSERT INTO "trial" VALUES(58,7,'timed','ok',2,1,1,1.0,1.99993832000018301187e-01,'9b277dc2a6fb4152','2026-12-27 11:31:50.867387',1.99993832000018301187e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["simulated-host"]',1,5,0,62988288,1.0,3.86638141430513171403e-01,1.72710340000001849602e-02,9.02136900000005681476e-03,3.0481815338134765625e-03,2.6870250701904296875e-02,3.7580013275146484375e-02,2.86812614281188871245e-02,1,2.06201076507568359375e-02,2.06201076507568359375e-02,NULL,NULL,5.51671070999873336404e-01,5.51671070999873336404e-01);
INSERT INTO "trial" VALUES(59,7,'timed','ok',2,2,1,2.0,2.02330608000011125113e-01,'bfb4bec533414366','2026-12-27 11:31:52.144639',2.02330608000011125113e-01,NULL,'{"exact": "31b3fb8d5a89b569", "sums": []}',1,'["simulated-host"]',2,5,0,62988288,1.0,3.73529329822435807173e-01,1.64683240000000896685e-02,1.05075660000000237204e-02,1.16403102874755859375e-02,1.98571681976318359375e-02,5.07586002349853515625e-02,3.78160663740345626138e-02,1,2.7507781982421875e-02,2.7507781982421875e-02,NULL,NULL,6.04342818999612063635e-01,1.20868563799922412727e+00);
INSERT INTO "trial" VALUES(60,8,'warm-up','ok',0,1,1,2.0,200.0,'9b632a95efd84785','2026-12-27 11:34:46.398187',2.84156450002228666562e-02,NULL,'{"exact": "e3b0c44298fc1c14", "sums": []}',0,'["simulated-host"]',NULL,NULL,NULL,NULL,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6.83879353999600425595e-01,6.83879353999600425595e-01);
INSERT INTO "trial" VALUES(61,8,'timed','ok',1,1,1,1.0,100.0,'7c1597a7cbe04e6d','2026-12-27 11:34:47.197553',1.4640479000263439957e-02,NULL,'{"exact": "e3b0c44298fc1c14", "sums": []}',0,'["simulated-host"]',NULL,NULL,NULL,NULL,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3.28364322999732394237e-01,3.28364322999732394237e-01);
INSERT INTO "trial" VALUES(62,8,'timed','ok',1,2,1,2.0,200.0,'04cccf6b0a3f4fcc','2026-12-27 11:34:47.731245',3.93540449999818520154e-02,NULL,'{"exact": "e3b0c44298fc1c14", "sums": []}',0,'["simulated-host"]',NULL,NULL,NULL,NULL,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3.2004402299980938551e-01,3.2004402299980938551e-01);
INSERT INTO "trial" VALUES(63,9,'warm-up','ok',0,1,1,2.0,200.0,'e51afc1a4f4d468f','2026-12-27 11:35:07.631200',2.430025000012392411e-02,NULL,'{"exact": "e3b0c44298fc1c14", "sums": []}',0,'["simulated-host"]',NULL,NULL,NULL,NULL,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5.09167884999897069064e-01,5.09167884999897069064e-01);
INSERT INTO "trial" VALUES(64,9,'timed','ok',1,1,1,1.0,100.0,'dda4cec5d940465c','2026-12-27 11:35:08.225819',1.46570689998952730093e-02,NULL,'{"exact": "e3b0c44298fc1c14", "sums": []}',0,'["simulated-host"]',NULL,NULL,NULL,NULL,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3.27946220999820070574e-01,3.27946220999820070574e-01);
INSERT INTO "trial" VALUES(65,9,'timed','ok',1,2,1,2.0,200.0,'65aa4120d25a43a3','2026-12-27 11:35:08.739940',2.4743581000166159356e-02,NULL,'{"exact": "e3b0c44298fc1c14", "sums": []}',0,'["simulated-host"]',NULL,NULL,NULL,NULL,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2.11878040000101464102e-01,2.11878040000101464102e-01);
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
