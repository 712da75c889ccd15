BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
CREATE TABLE bank_replies (
	id INTEGER NOT NULL, 
	reservation_id VARCHAR, 
	txid VARCHAR NOT NULL, 
	method VARCHAR NOT NULL, 
	path VARCHAR NOT NULL, 
	status INTEGER, 
	body TEXT NOT NULL, 
	received_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(reservation_id) REFERENCES reservations (id)
);
INSERT INTO "bank_replies" VALUES(1,'QFYXSHVW','b77f9cedda7c483b8415344fbd493877','PUT','/pix/v2/cob/b77f9cedda7c483b8415344fbd493877',201,'{"calendario": {"expiracao": 1800, "criacao": "2027-03-10T18:00:15.615Z"}, "valor": {"original": "450.00", "modalidadeAlteracao": 0}, "chave": "pix@balcao.example", "solicitacaoPagador": "Reserva QFYXSHVW - Mar\u00e9 Alta", "txid": "b77f9cedda7c483b8415344fbd493877", "revisao": 0, "status": "ATIVA", "loc": {"id": 1, "tipoCob": "cob", "criacao": "2027-03-10T18:00:15.615Z", "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/6a41be995533412983c17c3d8f8171bd"}, "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/6a41be995533412983c17c3d8f8171bd", "pixCopiaECola": "00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/6a41be995533412983c17c3d8f8171bd5204000053039865406450.005802BR5901*6009SAO_PAULO61080100100062070503***63040EDF"}','2027-03-10 18:00:15.622395');
INSERT INTO "bank_replies" VALUES(2,'TRWN9R2Z','bb7fe08b9a3848fb87365a1ddbf088b8','PUT','/pix/v2/cob/bb7fe08b9a3848fb87365a1ddbf088b8',201,'{"calendario": {"expiracao": 1800, "criacao": "2027-03-10T18:00:15.804Z"}, "valor": {"original": "280.00", "modalidadeAlteracao": 0}, "chave": "pix@balcao.example", "solicitacaoPagador": "Reserva TRWN9R2Z - Mar\u00e9 Alta", "txid": "bb7fe08b9a3848fb87365a1ddbf088b8", "revisao": 0, "status": "ATIVA", "loc": {"id": 2, "tipoCob": "cob", "criacao": "2027-03-10T18:00:15.804Z", "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/62f1d3debfb24290b3cc20e78b07b440"}, "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/62f1d3debfb24290b3cc20e78b07b440", "pixCopiaECola": "00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/62f1d3debfb24290b3cc20e78b07b4405204000053039865406280.005802BR5901*6009SAO_PAULO61080100100062070503***6304AE72"}','2027-03-10 18:00:15.809840');
INSERT INTO "bank_replies" VALUES(3,'TRWN9R2Z','bb7fe08b9a3848fb87365a1ddbf088b8','GET','/pix/v2/cob/bb7fe08b9a3848fb87365a1ddbf088b8',200,'{"calendario": {"expiracao": 1800, "criacao": "2027-03-10T18:00:15.804Z"}, "valor": {"original": "280.00", "modalidadeAlteracao": 0}, "chave": "pix@balcao.example", "solicitacaoPagador": "Reserva TRWN9R2Z - Mar\u00e9 Alta", "txid": "bb7fe08b9a3848fb87365a1ddbf088b8", "revisao": 0, "status": "CONCLUIDA", "loc": {"id": 2, "tipoCob": "cob", "criacao": "2027-03-10T18:00:15.804Z", "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/62f1d3debfb24290b3cc20e78b07b440"}, "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/62f1d3debfb24290b3cc20e78b07b440", "pixCopiaECola": "00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/62f1d3debfb24290b3cc20e78b07b4405204000053039865406280.005802BR5901*6009SAO_PAULO61080100100062070503***6304AE72", "pix": [{"endToEndId": "E000000002027031018000ed4f309743", "txid": "bb7fe08b9a3848fb87365a1ddbf088b8", "valor": "280.00", "chave": "pix@balcao.example", "horario": "2027-03-10T18:00:15.853Z"}]}','2027-03-10 18:00:16.354883');
INSERT INTO "bank_replies" VALUES(4,'AMXGBH6K','0967a6c409bc438d9ac2474d63def865','PUT','/pix/v2/cob/0967a6c409bc438d9ac2474d63def865',201,'{"calendario": {"expiracao": 1800, "criacao": "2027-03-10T18:00:16.508Z"}, "valor": {"original": "60.00", "modalidadeAlteracao": 0}, "chave": "pix@balcao.example", "solicitacaoPagador": "Reserva AMXGBH6K - Mar\u00e9 Alta", "txid": "0967a6c409bc438d9ac2474d63def865", "revisao": 0, "status": "ATIVA", "loc": {"id": 3, "tipoCob": "cob", "criacao": "2027-03-10T18:00:16.508Z", "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/5ec005a360ac4ac6bf3585d8f8501584"}, "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/5ec005a360ac4ac6bf3585d8f8501584", "pixCopiaECola": "00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/5ec005a360ac4ac6bf3585d8f8501584520400005303986540560.005802BR5901*6009SAO_PAULO61080100100062070503***630493C8"}','2027-03-10 18:00:16.514235');
INSERT INTO "bank_replies" VALUES(5,'AMXGBH6K','0967a6c409bc438d9ac2474d63def865','GET','/pix/v2/cob/0967a6c409bc438d9ac2474d63def865',200,'{"calendario": {"expiracao": 1800, "criacao": "2027-03-10T18:00:16.508Z"}, "valor": {"original": "60.00", "modalidadeAlteracao": 0}, "chave": "pix@balcao.example", "solicitacaoPagador": "Reserva AMXGBH6K - Mar\u00e9 Alta", "txid": "0967a6c409bc438d9ac2474d63def865", "revisao": 0, "status": "CONCLUIDA", "loc": {"id": 3, "tipoCob": "cob", "criacao": "2027-03-10T18:00:16.508Z", "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/5ec005a360ac4ac6bf3585d8f8501584"}, "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/5ec005a360ac4ac6bf3585d8f8501584", "pixCopiaECola": "00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/5ec005a360ac4ac6bf3585d8f8501584520400005303986540560.005802BR5901*6009SAO_PAULO61080100100062070503***630493C8", "pix": [{"endToEndId": "E0000000020270310180039f1bd32f7a", "txid": "0967a6c409bc438d9ac2474d63def865", "valor": "70.00", "chave": "pix@balcao.example", "horario": "2027-03-10T18:00:16.548Z"}]}','2027-03-10 18:00:16.888219');
CREATE TABLE blocks (
	id VARCHAR NOT NULL, 
	suite VARCHAR NOT NULL, 
	units INTEGER NOT NULL, 
	starts_at DATETIME NOT NULL, 
	ends_at DATETIME NOT NULL, 
	note TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "blocks" VALUES('pintura','Chalé',4,'2027-03-20 18:00:00.000000','2027-03-22 18:00:00.000000','pintura');
CREATE TABLE charges (
	txid VARCHAR NOT NULL, 
	reservation_id VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	code TEXT, 
	expires_at DATETIME NOT NULL, 
	check_at DATETIME, 
	hinted_at DATETIME, 
	amount_paid BIGINT, 
	paid_at DATETIME, 
	PRIMARY KEY (txid), 
	UNIQUE (reservation_id), 
	FOREIGN KEY(reservation_id) REFERENCES reservations (id)
);
INSERT INTO "charges" VALUES('b77f9cedda7c483b8415344fbd493877','QFYXSHVW','open','00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/6a41be995533412983c17c3d8f8171bd5204000053039865406450.005802BR5901*6009SAO_PAULO61080100100062070503***63040EDF','2027-03-10 18:30:15.615000','2027-03-10 18:00:25.629533',NULL,NULL,NULL);
INSERT INTO "charges" VALUES('bb7fe08b9a3848fb87365a1ddbf088b8','TRWN9R2Z','paid','00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/62f1d3debfb24290b3cc20e78b07b4405204000053039865406280.005802BR5901*6009SAO_PAULO61080100100062070503***6304AE72','2027-03-10 18:30:15.804000',NULL,NULL,28000,'2027-03-10 18:00:15.853000');
INSERT INTO "charges" VALUES('0967a6c409bc438d9ac2474d63def865','AMXGBH6K','paid','00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/5ec005a360ac4ac6bf3585d8f8501584520400005303986540560.005802BR5901*6009SAO_PAULO61080100100062070503***630493C8','2027-03-10 18:30:16.508000',NULL,NULL,7000,'2027-03-10 18:00:16.548000');
CREATE TABLE claims (
	name VARCHAR NOT NULL, 
	holder VARCHAR NOT NULL, 
	renewed_at DATETIME NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE egestor_entries (
	code INTEGER NOT NULL, 
	document VARCHAR NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "egestor_entries" VALUES(1,'49101e801916e70f5d2c8b09358831eb94f1215b764ae4773f57e8d9b4d4186f');
CREATE TABLE egestor_scan (
	id INTEGER NOT NULL, 
	page INTEGER NOT NULL, 
	highest INTEGER NOT NULL, 
	sweep_page INTEGER NOT NULL, 
	swept_at DATETIME, 
	PRIMARY KEY (id)
);
INSERT INTO "egestor_scan" VALUES(1,1,1,1,'2027-03-10 18:00:08.788608');
CREATE TABLE erasures (
	conversation VARCHAR NOT NULL, 
	asked_at DATETIME NOT NULL, 
	turn VARCHAR, 
	farewell TEXT NOT NULL, 
	is_wiped BOOLEAN NOT NULL, 
	reservations JSON NOT NULL, 
	check_at DATETIME NOT NULL, 
	PRIMARY KEY (conversation)
);
CREATE TABLE experience_bookings (
	id VARCHAR NOT NULL, 
	conversation VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	terms JSON NOT NULL, 
	total BIGINT NOT NULL, 
	quoted_at DATETIME NOT NULL, 
	sent_at DATETIME, 
	number BIGINT, 
	total_at_ifriend BIGINT, 
	PRIMARY KEY (id)
);
CREATE TABLE handoffs (
	id INTEGER NOT NULL, 
	conversation VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	team VARCHAR NOT NULL, 
	priority VARCHAR NOT NULL, 
	summary TEXT NOT NULL, 
	opened_at DATETIME NOT NULL, 
	returned_at DATETIME, attended_at DATETIME, 
	PRIMARY KEY (id)
);
INSERT INTO "handoffs" VALUES(1,'5521950000003','requested','recepção','medium','Motivo: o cliente pediu uma pessoa
O cliente disse: “quero falar com um atendente”
Dados coletados: nada
O que foi feito: nada
O que falhou: nada
Próximo passo: cumprimentar e continuar de onde a conversa parou','2027-03-10 18:00:15.698313',NULL,NULL);
INSERT INTO "handoffs" VALUES(2,'5521950000005','needs_person','financeiro','high','Motivo: pagamento a conferir
O cliente disse: nada
Dados coletados: Stilo, sábado (13/03) às 21:00, 2 horas
O que foi feito: reserva AMXGBH6K com dinheiro recebido, não confirmada e sem unidade separada (txid 0967a6c409bc438d9ac2474d63def865)
O que falhou: entraram R$ 70,00, mas o valor da reserva era R$ 60,00
Próximo passo: conferir o extrato e confirmar a reserva ou devolver o valor','2027-03-10 18:00:16.896601',NULL,NULL);
CREATE TABLE held_messages (
	id INTEGER NOT NULL, 
	handoff_id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	received_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(handoff_id) REFERENCES handoffs (id)
);
INSERT INTO "held_messages" VALUES(1,1,'alguém aí?','2027-03-10 18:00:15.716114');
CREATE TABLE in_service (
	since DATETIME NOT NULL, 
	PRIMARY KEY (since)
);
CREATE TABLE inbox (
	id INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	conversation VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	text TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	media TEXT, 
	reply_to VARCHAR, 
	tap VARCHAR, 
	sent_at DATETIME NOT NULL, 
	received_at DATETIME NOT NULL, 
	turn VARCHAR, 
	done_at DATETIME, 
	PRIMARY KEY (id), 
	UNIQUE ("key")
);
INSERT INTO "inbox" VALUES(1,'whatsapp/wamid.c5d875be702f420daceacce8f6affa2b','whatsapp/5531980000001','text','quero reservar a stilo',1804701617,NULL,NULL,NULL,'2027-03-10 18:00:17.584265','2027-03-10 18:00:17.584429','e400a95e72884f45bed00ca3beade6bf','2027-03-10 18:00:17.810153');
CREATE TABLE memory_facts (
	conversation VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	value TEXT NOT NULL, 
	source VARCHAR NOT NULL, 
	known_at DATETIME NOT NULL, 
	PRIMARY KEY (conversation, kind, subject)
);
CREATE TABLE order_misses (
	id INTEGER NOT NULL, 
	asker VARCHAR NOT NULL, 
	email VARCHAR NOT NULL, 
	missed_at DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE outbox (
	id INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	conversation VARCHAR NOT NULL, 
	text TEXT NOT NULL, 
	custom JSON, 
	created_at DATETIME NOT NULL, 
	delivered_at DATETIME, kind VARCHAR DEFAULT 'announcement' NOT NULL, form VARCHAR DEFAULT 'rich' NOT NULL, attempts INTEGER DEFAULT '0' NOT NULL, menu JSON, pix JSON, due_at DATETIME, tried_at DATETIME, outcome VARCHAR, provider_id VARCHAR, 
	PRIMARY KEY (id), 
	UNIQUE ("key")
);
INSERT INTO "outbox" VALUES(1,'TRWN9R2Z:paid','5521950000004','Pix de R$ 280,00 recebido, reserva confirmada! 🎉
Presidencial, sábado (13/03) às 21:00, 4 horas
Código da reserva: TRWN9R2Z',NULL,'2027-03-10 18:00:16.363732','2027-03-10 18:00:16.405626','announcement','rich',0,NULL,'{"reference": "TRWN9R2Z"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox" VALUES(2,'AMXGBH6K:paid','5521950000005','Recebemos um Pix de R$ 70,00, mas o valor da reserva era R$ 60,00. Já chamei a equipe pra resolver com você. A resposta vem por aqui mesmo, assim que possível.','{"handoff": {"reason": "needs_person", "summary": "Motivo: pagamento a conferir\nO cliente disse: nada\nDados coletados: Stilo, sábado (13/03) às 21:00, 2 horas\nO que foi feito: reserva AMXGBH6K com dinheiro recebido, não confirmada e sem unidade separada (txid 0967a6c409bc438d9ac2474d63def865)\nO que falhou: entraram R$ 70,00, mas o valor da reserva era R$ 60,00\nPróximo passo: conferir o extrato e confirmar a reserva ou devolver o valor", "team": "financeiro", "priority": "high"}}','2027-03-10 18:00:16.897043','2027-03-10 18:00:16.987156','announcement','rich',0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox" VALUES(3,'e400a95e72884f45bed00ca3beade6bf/0','whatsapp/5531980000001','Olá! Aqui é Marina, assistente virtual de Maré Alta. 😊
Certo: Stilo.
Pra qual dia?',NULL,'2027-03-10 18:00:17.810153','2027-03-10 18:00:17.901267','reply','rich',1,'{"id": "e4d2fedc2e4984eb", "kind": "day", "options": [], "listing": ""}',NULL,'2027-03-10 18:00:22.826741','2027-03-10 18:00:17.826741','sent','wamid.D4D9354B32E44E92AD25E65F66D8DDFD');
CREATE TABLE registration_leases (
	document VARCHAR NOT NULL, 
	until DATETIME NOT NULL, 
	PRIMARY KEY (document)
);
CREATE TABLE registration_syncs (
	registration_id VARCHAR NOT NULL, 
	system VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	payload JSON NOT NULL, 
	record VARCHAR, 
	creates BOOLEAN NOT NULL, 
	detail TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	retry_at DATETIME, 
	PRIMARY KEY (registration_id, system), 
	FOREIGN KEY(registration_id) REFERENCES registrations (id)
);
CREATE TABLE registrations (
	id VARCHAR NOT NULL, 
	conversation VARCHAR NOT NULL, 
	document VARCHAR NOT NULL, 
	customer JSON NOT NULL, 
	verified_phone VARCHAR, 
	"case" JSON NOT NULL, 
	accepted_at DATETIME NOT NULL, 
	is_settled BOOLEAN NOT NULL, 
	outcome JSON, 
	PRIMARY KEY (id)
);
CREATE TABLE reservations (
	id VARCHAR NOT NULL, 
	conversation VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	suite VARCHAR NOT NULL, 
	period VARCHAR, 
	starts_at DATETIME NOT NULL, 
	ends_at DATETIME NOT NULL, 
	total BIGINT NOT NULL, 
	amount_due BIGINT NOT NULL, 
	quoted_at DATETIME NOT NULL, 
	held_until DATETIME, 
	confirmed_at DATETIME, 
	PRIMARY KEY (id)
);
INSERT INTO "reservations" VALUES('QFYXSHVW','5521950000002','held','Presidencial','pernoite','2027-03-13 00:00:00.000000','2027-03-13 12:00:00.000000',45000,45000,'2027-03-10 18:00:15.462715','2027-03-10 18:30:15.615000',NULL);
INSERT INTO "reservations" VALUES('TRWN9R2Z','5521950000004','confirmed','Presidencial','4 horas','2027-03-14 00:00:00.000000','2027-03-14 04:00:00.000000',28000,28000,'2027-03-10 18:00:15.754916','2027-03-10 18:30:15.804000','2027-03-10 18:00:16.362884');
INSERT INTO "reservations" VALUES('AMXGBH6K','5521950000005','review','Stilo','2 horas','2027-03-14 00:00:00.000000','2027-03-14 02:00:00.000000',6000,6000,'2027-03-10 18:00:16.457717','2027-03-10 18:30:16.508000',NULL);
INSERT INTO "reservations" VALUES('2NMM8F5T','5521950000006','quoted','Hidromassagem','2 horas','2027-03-14 23:00:00.000000','2027-03-15 01:00:00.000000',12000,12000,'2027-03-10 18:00:17.033521',NULL,NULL);
CREATE TABLE staff_notices (
	id INTEGER NOT NULL, 
	conversation VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	note JSON NOT NULL, 
	steps_done JSON NOT NULL, 
	attempts INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	due_at DATETIME, 
	PRIMARY KEY (id)
);
INSERT INTO "staff_notices" VALUES(1,'5521950000003','handoff','{"reason": "requested", "summary": "Motivo: o cliente pediu uma pessoa\nO cliente disse: “quero falar com um atendente”\nDados coletados: nada\nO que foi feito: nada\nO que falhou: nada\nPróximo passo: cumprimentar e continuar de onde a conversa parou", "team": "recepção", "priority": "medium"}','[]',1,'2027-03-10 18:00:15.698092',NULL);
INSERT INTO "staff_notices" VALUES(2,'5521950000005','handoff','{"reason": "needs_person", "summary": "Motivo: pagamento a conferir\nO cliente disse: nada\nDados coletados: Stilo, sábado (13/03) às 21:00, 2 horas\nO que foi feito: reserva AMXGBH6K com dinheiro recebido, não confirmada e sem unidade separada (txid 0967a6c409bc438d9ac2474d63def865)\nO que falhou: entraram R$ 70,00, mas o valor da reserva era R$ 60,00\nPróximo passo: conferir o extrato e confirmar a reserva ou devolver o valor", "team": "financeiro", "priority": "high"}','[]',1,'2027-03-10 18:00:16.896434',NULL);
CREATE TABLE thread_aliases (
	name VARCHAR NOT NULL, 
	conversation VARCHAR NOT NULL, 
	PRIMARY KEY (name), 
	FOREIGN KEY(conversation) REFERENCES threads (conversation)
);
INSERT INTO "thread_aliases" VALUES('whatsapp/5531980000001','whatsapp/5531980000001');
CREATE TABLE threads (
	conversation VARCHAR NOT NULL, 
	channel VARCHAR NOT NULL, 
	address VARCHAR NOT NULL, 
	phone VARCHAR, 
	heard_at DATETIME, 
	least_lag FLOAT, 
	is_staffed BOOLEAN NOT NULL, 
	status VARCHAR, 
	status_at DATETIME, 
	inbox_type VARCHAR, 
	can_reply BOOLEAN NOT NULL, 
	labels JSON NOT NULL, 
	PRIMARY KEY (conversation)
);
INSERT INTO "threads" VALUES('whatsapp/5531980000001','whatsapp','5531980000001','5531980000001','2027-03-10 18:00:17.584265',0.584336,0,NULL,NULL,NULL,1,'[]');
CREATE TABLE tombstones (
	digest VARCHAR NOT NULL, 
	PRIMARY KEY (digest)
);
CREATE TABLE turn_log (
	turn VARCHAR NOT NULL, 
	conversation VARCHAR NOT NULL, 
	text TEXT NOT NULL, 
	replies JSON NOT NULL, 
	intent VARCHAR, 
	confidence FLOAT, 
	heard_at DATETIME NOT NULL, 
	answered_at DATETIME NOT NULL, 
	PRIMARY KEY (turn)
);
INSERT INTO "turn_log" VALUES('03a18dac70e7466692123ee104cac1d2','5521950000001','quero a alexa na sexta','[{"text": "Oi! Eu sou Marina, assistente virtual de Maré Alta. 😊\nCombinado: Alexa e sexta (12/03).\nQual é o horário de chegada?", "menu": {"id": "6143c35aaa5408fd", "kind": "time", "options": [], "listing": ""}}]',NULL,NULL,'2027-03-10 18:00:15.202649','2027-03-10 18:00:15.408273');
INSERT INTO "turn_log" VALUES('3cb17e8bc38c46d68ad111e667e7a55e','5521950000002','presidencial sexta 21h pernoite','[{"text": "Olá! Aqui é Marina, assistente virtual de Maré Alta. 😊\nConfere pra mim:\nSuíte: Presidencial\nChegada: sexta (12/03) às 21:00\nPeríodo: pernoite\nValor: R$ 450,00\nPosso reservar e gerar o Pix?", "menu": {"id": "4594cf02ed7c1fc7", "kind": "summary", "options": [{"label": "Confirmar", "says": "sim"}, {"label": "Mudar algo", "says": "não"}], "listing": ""}}]',NULL,NULL,'2027-03-10 18:00:15.422107','2027-03-10 18:00:15.486074');
INSERT INTO "turn_log" VALUES('d000d9907ec14dfe83e84a94884cbb5d','5521950000002','sim','[{"text": "Separei sua suíte até as 15:30! É só pagar R$ 450,00 com o Pix copia e cola abaixo. Aviso aqui assim que cair."}, {"text": "```\n00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/6a41be995533412983c17c3d8f8171bd5204000053039865406450.005802BR5901*6009SAO_PAULO61080100100062070503***63040EDF\n```", "pix": {"code": "00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/6a41be995533412983c17c3d8f8171bd5204000053039865406450.005802BR5901*6009SAO_PAULO61080100100062070503***63040EDF", "reference": "QFYXSHVW", "centavos": 45000}}]',NULL,NULL,'2027-03-10 18:00:15.534324','2027-03-10 18:00:15.649943');
INSERT INTO "turn_log" VALUES('ed4e41d746bd438ea8283394d0801c7e','5521950000003','quero falar com um atendente','[{"text": "Pode deixar, já chamei alguém da equipe. A resposta vem por aqui mesmo, assim que possível."}]',NULL,NULL,'2027-03-10 18:00:15.660755','2027-03-10 18:00:15.709093');
INSERT INTO "turn_log" VALUES('8dcc39dfe43046aab825989fd4f7b879','5521950000004','presidencial sábado 21h 4 horas','[{"text": "Oi! Eu sou Marina, assistente virtual de Maré Alta. 😊\nSua reserva fica assim:\nSuíte: Presidencial\nChegada: sábado (13/03) às 21:00\nPeríodo: 4 horas\nValor: R$ 280,00\nPosso reservar e gerar o Pix?", "menu": {"id": "86bfba92df9ed25d", "kind": "summary", "options": [{"label": "Confirmar", "says": "sim"}, {"label": "Mudar algo", "says": "não"}], "listing": ""}}]',NULL,NULL,'2027-03-10 18:00:15.724238','2027-03-10 18:00:15.769579');
INSERT INTO "turn_log" VALUES('d2f4b132b1554aaeab0da03e6149b3c7','5521950000004','sim','[{"text": "Separei sua suíte até as 15:30! É só pagar R$ 280,00 com o Pix copia e cola abaixo. Aviso aqui assim que cair."}, {"text": "```\n00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/62f1d3debfb24290b3cc20e78b07b4405204000053039865406280.005802BR5901*6009SAO_PAULO61080100100062070503***6304AE72\n```", "pix": {"code": "00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/62f1d3debfb24290b3cc20e78b07b4405204000053039865406280.005802BR5901*6009SAO_PAULO61080100100062070503***6304AE72", "reference": "TRWN9R2Z", "centavos": 28000}}]',NULL,NULL,'2027-03-10 18:00:15.774552','2027-03-10 18:00:15.843486');
INSERT INTO "turn_log" VALUES('d8041dfe497a4ec3b16f609bea15659a','5521950000005','stilo sábado 21h 2 horas','[{"text": "Olá! Aqui é Marina, assistente virtual de Maré Alta. 😊\nSua reserva fica assim:\nSuíte: Stilo\nChegada: sábado (13/03) às 21:00\nPeríodo: 2 horas\nValor: R$ 60,00\nPosso reservar e gerar o Pix?", "menu": {"id": "5f5c46b511eefee1", "kind": "summary", "options": [{"label": "Confirmar", "says": "sim"}, {"label": "Mudar algo", "says": "não"}], "listing": ""}}]',NULL,NULL,'2027-03-10 18:00:16.418210','2027-03-10 18:00:16.473507');
INSERT INTO "turn_log" VALUES('a79378e4d9be4141a19876142fce0e18','5521950000005','sim','[{"text": "Separei sua suíte até as 15:30! É só pagar R$ 60,00 com o Pix copia e cola abaixo. Aviso aqui assim que cair."}, {"text": "```\n00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/5ec005a360ac4ac6bf3585d8f8501584520400005303986540560.005802BR5901*6009SAO_PAULO61080100100062070503***630493C8\n```", "pix": {"code": "00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/5ec005a360ac4ac6bf3585d8f8501584520400005303986540560.005802BR5901*6009SAO_PAULO61080100100062070503***630493C8", "reference": "AMXGBH6K", "centavos": 6000}}]',NULL,NULL,'2027-03-10 18:00:16.478925','2027-03-10 18:00:16.539547');
INSERT INTO "turn_log" VALUES('c979a6fbd6f7422f8a82928225012405','5521950000006','hidro domingo 20h 2 horas','[{"text": "Olá! Aqui é Marina, assistente virtual de Maré Alta. 😊\nSua reserva fica assim:\nSuíte: Hidromassagem\nChegada: domingo (14/03) às 20:00\nPeríodo: 2 horas\nValor: R$ 120,00\nPosso reservar e gerar o Pix?", "menu": {"id": "cfbd1a8b5a653c63", "kind": "summary", "options": [{"label": "Confirmar", "says": "sim"}, {"label": "Mudar algo", "says": "não"}], "listing": ""}}]',NULL,NULL,'2027-03-10 18:00:16.995935','2027-03-10 18:00:17.050258');
INSERT INTO "turn_log" VALUES('e400a95e72884f45bed00ca3beade6bf','whatsapp/5531980000001','quero reservar a stilo','[{"text": "Olá! Aqui é Marina, assistente virtual de Maré Alta. 😊\nCerto: Stilo.\nPra qual dia?", "menu": {"id": "e4d2fedc2e4984eb", "kind": "day", "options": [], "listing": ""}}]',NULL,NULL,'2027-03-10 18:00:17.756744','2027-03-10 18:00:17.807127');
CREATE TABLE turn_steps (
	turn VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	conversation VARCHAR NOT NULL, 
	action VARCHAR NOT NULL, 
	intent VARCHAR, 
	confidence FLOAT, 
	form VARCHAR, 
	asked VARCHAR, 
	changes JSON NOT NULL, 
	amounts JSON NOT NULL, 
	calls JSON NOT NULL, 
	answer JSON, 
	unanswered TEXT, 
	ran_at DATETIME NOT NULL, 
	PRIMARY KEY (turn, position)
);
INSERT INTO "turn_steps" VALUES('03a18dac70e7466692123ee104cac1d2',2,'5521950000001','action_route_answer','inform',1.0,NULL,NULL,'{}','[]','[]',NULL,NULL,'2027-03-10 18:00:15.379011');
INSERT INTO "turn_steps" VALUES('03a18dac70e7466692123ee104cac1d2',8,'5521950000001','validate_suite_form','inform',1.0,'suite_form','time','{"suite": "Alexa", "suite_day": "2027-03-12"}','[]','[]',NULL,NULL,'2027-03-10 18:00:15.390287');
INSERT INTO "turn_steps" VALUES('3cb17e8bc38c46d68ad111e667e7a55e',2,'5521950000002','action_route_answer','inform',1.0,NULL,NULL,'{}','[]','[]',NULL,NULL,'2027-03-10 18:00:15.453571');
INSERT INTO "turn_steps" VALUES('3cb17e8bc38c46d68ad111e667e7a55e',8,'5521950000002','validate_suite_form','inform',1.0,'suite_form','summary','{"suite": "Presidencial", "suite_day": "2027-03-12", "suite_time": "21:00", "suite_period": "pernoite", "suite_reservation": "QFYXSHVW"}','["R$ 450,00"]','[]',NULL,NULL,'2027-03-10 18:00:15.460475');
INSERT INTO "turn_steps" VALUES('d000d9907ec14dfe83e84a94884cbb5d',3,'5521950000002','validate_suite_form','affirm',9.99922328822197670206e-01,'suite_form',NULL,'{"suite_acceptance.reservation": "QFYXSHVW", "suite_acceptance.amount": "450.00"}','[]','[]',NULL,NULL,'2027-03-10 18:00:15.558003');
INSERT INTO "turn_steps" VALUES('d000d9907ec14dfe83e84a94884cbb5d',7,'5521950000002','action_send_pix','affirm',9.99922328822197670206e-01,NULL,NULL,'{}','["R$ 450,00"]','[{"service": "127.0.0.1/inter", "method": "POST", "route": "/oauth/v2/token", "status": 200}, {"service": "127.0.0.1/inter", "method": "PUT", "route": "/pix/v2/cob/…", "status": 201}]',NULL,NULL,'2027-03-10 18:00:15.566832');
INSERT INTO "turn_steps" VALUES('d000d9907ec14dfe83e84a94884cbb5d',11,'5521950000002','action_offer_to_resume','affirm',9.99922328822197670206e-01,NULL,NULL,'{}','[]','[]',NULL,NULL,'2027-03-10 18:00:15.641882');
INSERT INTO "turn_steps" VALUES('ed4e41d746bd438ea8283394d0801c7e',1,'5521950000003','action_hand_off_requested','request_human',9.99999943527605683613e-01,NULL,NULL,'{}','[]','[]',NULL,NULL,'2027-03-10 18:00:15.683799');
INSERT INTO "turn_steps" VALUES('8dcc39dfe43046aab825989fd4f7b879',2,'5521950000004','action_route_answer','inform',1.0,NULL,NULL,'{}','[]','[]',NULL,NULL,'2027-03-10 18:00:15.747359');
INSERT INTO "turn_steps" VALUES('8dcc39dfe43046aab825989fd4f7b879',8,'5521950000004','validate_suite_form','inform',1.0,'suite_form','summary','{"suite": "Presidencial", "suite_day": "2027-03-13", "suite_time": "21:00", "suite_period": "4 horas", "suite_reservation": "TRWN9R2Z"}','["R$ 280,00"]','[]',NULL,NULL,'2027-03-10 18:00:15.753061');
INSERT INTO "turn_steps" VALUES('d2f4b132b1554aaeab0da03e6149b3c7',3,'5521950000004','validate_suite_form','affirm',9.99922328822197670206e-01,'suite_form',NULL,'{"suite_acceptance.reservation": "TRWN9R2Z", "suite_acceptance.amount": "280.00"}','[]','[]',NULL,NULL,'2027-03-10 18:00:15.782390');
INSERT INTO "turn_steps" VALUES('d2f4b132b1554aaeab0da03e6149b3c7',7,'5521950000004','action_send_pix','affirm',9.99922328822197670206e-01,NULL,NULL,'{}','["R$ 280,00"]','[{"service": "127.0.0.1/inter", "method": "PUT", "route": "/pix/v2/cob/…", "status": 201}]',NULL,NULL,'2027-03-10 18:00:15.788966');
INSERT INTO "turn_steps" VALUES('d2f4b132b1554aaeab0da03e6149b3c7',11,'5521950000004','action_offer_to_resume','affirm',9.99922328822197670206e-01,NULL,NULL,'{}','[]','[]',NULL,NULL,'2027-03-10 18:00:15.830075');
INSERT INTO "turn_steps" VALUES('d8041dfe497a4ec3b16f609bea15659a',2,'5521950000005','action_route_answer','inform',1.0,NULL,NULL,'{}','[]','[]',NULL,NULL,'2027-03-10 18:00:16.448063');
INSERT INTO "turn_steps" VALUES('d8041dfe497a4ec3b16f609bea15659a',8,'5521950000005','validate_suite_form','inform',1.0,'suite_form','summary','{"suite": "Stilo", "suite_day": "2027-03-13", "suite_time": "21:00", "suite_period": "2 horas", "suite_reservation": "AMXGBH6K"}','["R$ 60,00"]','[]',NULL,NULL,'2027-03-10 18:00:16.455662');
INSERT INTO "turn_steps" VALUES('a79378e4d9be4141a19876142fce0e18',3,'5521950000005','validate_suite_form','affirm',9.99922328822197670206e-01,'suite_form',NULL,'{"suite_acceptance.reservation": "AMXGBH6K", "suite_acceptance.amount": "60.00"}','[]','[]',NULL,NULL,'2027-03-10 18:00:16.488912');
INSERT INTO "turn_steps" VALUES('a79378e4d9be4141a19876142fce0e18',7,'5521950000005','action_send_pix','affirm',9.99922328822197670206e-01,NULL,NULL,'{}','["R$ 60,00"]','[{"service": "127.0.0.1/inter", "method": "PUT", "route": "/pix/v2/cob/…", "status": 201}]',NULL,NULL,'2027-03-10 18:00:16.496374');
INSERT INTO "turn_steps" VALUES('a79378e4d9be4141a19876142fce0e18',11,'5521950000005','action_offer_to_resume','affirm',9.99922328822197670206e-01,NULL,NULL,'{}','[]','[]',NULL,NULL,'2027-03-10 18:00:16.528412');
INSERT INTO "turn_steps" VALUES('c979a6fbd6f7422f8a82928225012405',2,'5521950000006','action_route_answer','inform',1.0,NULL,NULL,'{}','[]','[]',NULL,NULL,'2027-03-10 18:00:17.023640');
INSERT INTO "turn_steps" VALUES('c979a6fbd6f7422f8a82928225012405',8,'5521950000006','validate_suite_form','inform',1.0,'suite_form','summary','{"suite": "Hidromassagem", "suite_day": "2027-03-14", "suite_time": "20:00", "suite_period": "2 horas", "suite_reservation": "2NMM8F5T"}','["R$ 120,00"]','[]',NULL,NULL,'2027-03-10 18:00:17.031007');
INSERT INTO "turn_steps" VALUES('e400a95e72884f45bed00ca3beade6bf',6,'whatsapp/5531980000001','validate_suite_form','book_suite',9.99857677962363355916e-01,'suite_form','day','{"suite": "Stilo"}','[]','[]',NULL,NULL,'2027-03-10 18:00:17.787613');
CREATE TABLE visits (
	conversation VARCHAR NOT NULL, 
	heard_at DATETIME NOT NULL, 
	is_learned BOOLEAN NOT NULL, 
	last_event INTEGER NOT NULL, 
	share_at DATETIME, 
	PRIMARY KEY (conversation)
);
INSERT INTO "visits" VALUES('5521950000001','2027-03-10 18:00:15.200173',0,0,NULL);
INSERT INTO "visits" VALUES('5521950000002','2027-03-10 18:00:15.420233',0,0,NULL);
INSERT INTO "visits" VALUES('5521950000003','2027-03-10 18:00:15.659340',0,0,NULL);
INSERT INTO "visits" VALUES('5521950000004','2027-03-10 18:00:15.723103',0,0,NULL);
INSERT INTO "visits" VALUES('5521950000005','2027-03-10 18:00:16.416431',0,0,NULL);
INSERT INTO "visits" VALUES('5521950000006','2027-03-10 18:00:16.994314',0,0,NULL);
INSERT INTO "visits" VALUES('whatsapp/5531980000001','2027-03-10 18:00:17.755448',0,0,NULL);
CREATE INDEX ix_reservations_conversation ON reservations (conversation);
CREATE INDEX ix_reservations_suite_ends_at ON reservations (suite, ends_at);
CREATE INDEX ix_charges_check_at ON charges (check_at);
CREATE INDEX ix_charges_hinted_at ON charges (hinted_at);
CREATE INDEX ix_bank_replies_reservation_id ON bank_replies (reservation_id);
CREATE UNIQUE INDEX ix_handoffs_one_open ON handoffs (conversation) WHERE returned_at IS NULL;
CREATE INDEX ix_held_messages_handoff_id ON held_messages (handoff_id);
CREATE INDEX ix_outbox_conversation ON outbox (conversation);
CREATE INDEX ix_thread_aliases_conversation ON thread_aliases (conversation);
CREATE INDEX ix_inbox_done_at ON inbox (done_at);
CREATE INDEX ix_inbox_conversation_received_at ON inbox (conversation, received_at);
CREATE INDEX ix_staff_notices_due_at ON staff_notices (due_at);
CREATE INDEX ix_staff_notices_conversation ON staff_notices (conversation);
CREATE INDEX ix_outbox_provider_id ON outbox (provider_id);
CREATE INDEX ix_outbox_delivered_at ON outbox (delivered_at);
CREATE INDEX ix_registrations_conversation ON registrations (conversation);
CREATE INDEX ix_registrations_is_settled ON registrations (is_settled);
CREATE INDEX ix_registrations_document ON registrations (document);
CREATE INDEX ix_registration_syncs_retry_at ON registration_syncs (retry_at);
CREATE INDEX ix_egestor_entries_document ON egestor_entries (document);
CREATE INDEX ix_order_misses_email ON order_misses (email);
CREATE INDEX ix_order_misses_asker ON order_misses (asker);
CREATE INDEX ix_experience_bookings_status ON experience_bookings (status);
CREATE INDEX ix_experience_bookings_conversation ON experience_bookings (conversation);
CREATE INDEX ix_turn_log_conversation ON turn_log (conversation);
CREATE INDEX ix_turn_log_heard_at ON turn_log (heard_at);
CREATE INDEX ix_turn_steps_ran_at ON turn_steps (ran_at);
CREATE INDEX ix_turn_steps_conversation ON turn_steps (conversation);
CREATE INDEX ix_blocks_suite_ends_at ON blocks (suite, ends_at);
CREATE INDEX ix_visits_share_at ON visits (share_at);
CREATE INDEX ix_visits_heard_at ON visits (heard_at);
CREATE INDEX ix_visits_is_learned_heard_at ON visits (is_learned, heard_at);
CREATE INDEX ix_erasures_check_at ON erasures (check_at);
CREATE INDEX ix_turn_steps_unanswered ON turn_steps (ran_at) WHERE unanswered IS NOT NULL;
COMMIT;
