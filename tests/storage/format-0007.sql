-- Written by the release whose last migration is 0007, against the sandbox.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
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
INSERT INTO "bank_replies" VALUES(1,'4MMVVTHD','cc6c81ba6ac34cfba1dcc4d6a5d3b50f','PUT','/pix/v2/cob/cc6c81ba6ac34cfba1dcc4d6a5d3b50f',201,'{"calendario": {"expiracao": 1800, "criacao": "2027-03-10T18:00:01.000Z"}, "valor": {"original": "280.00", "modalidadeAlteracao": 0}, "chave": "pix@balcao.example", "solicitacaoPagador": "Reserva 4MMVVTHD - Mar\u00e9 Alta", "txid": "cc6c81ba6ac34cfba1dcc4d6a5d3b50f", "revisao": 0, "status": "ATIVA", "loc": {"id": 1, "tipoCob": "cob", "criacao": "2027-03-10T18:00:01.000Z", "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/d362c7c709fd43feb49bb76bed2089d2"}, "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/d362c7c709fd43feb49bb76bed2089d2", "pixCopiaECola": "00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/d362c7c709fd43feb49bb76bed2089d25204000053039865406280.005802BR5901*6009SAO_PAULO61080100100062070503***6304916E"}','2027-03-10 18:00:01.000000');
INSERT INTO "bank_replies" VALUES(2,'4MMVVTHD','cc6c81ba6ac34cfba1dcc4d6a5d3b50f','GET','/pix/v2/cob/cc6c81ba6ac34cfba1dcc4d6a5d3b50f',200,'{"calendario": {"expiracao": 1800, "criacao": "2027-03-10T18:00:01.000Z"}, "valor": {"original": "280.00", "modalidadeAlteracao": 0}, "chave": "pix@balcao.example", "solicitacaoPagador": "Reserva 4MMVVTHD - Mar\u00e9 Alta", "txid": "cc6c81ba6ac34cfba1dcc4d6a5d3b50f", "revisao": 0, "status": "CONCLUIDA", "loc": {"id": 1, "tipoCob": "cob", "criacao": "2027-03-10T18:00:01.000Z", "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/d362c7c709fd43feb49bb76bed2089d2"}, "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/d362c7c709fd43feb49bb76bed2089d2", "pixCopiaECola": "00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/d362c7c709fd43feb49bb76bed2089d25204000053039865406280.005802BR5901*6009SAO_PAULO61080100100062070503***6304916E", "pix": [{"endToEndId": "E000000002027031018005c640b44f79", "txid": "cc6c81ba6ac34cfba1dcc4d6a5d3b50f", "valor": "280.00", "chave": "pix@balcao.example", "horario": "2027-03-10T18:00:01.000Z"}]}','2027-03-10 18:00:01.000000');
INSERT INTO "bank_replies" VALUES(3,'VXND7KPH','ad6a74c1e6cf4cb388bb8817a4e04ce5','PUT','/pix/v2/cob/ad6a74c1e6cf4cb388bb8817a4e04ce5',201,'','2027-03-10 18:00:05.000000');
INSERT INTO "bank_replies" VALUES(4,'VXND7KPH','ad6a74c1e6cf4cb388bb8817a4e04ce5','GET','/pix/v2/cob/ad6a74c1e6cf4cb388bb8817a4e04ce5',200,'','2027-03-10 18:00:05.000000');
CREATE TABLE blocks (
	id VARCHAR NOT NULL, 
	suite VARCHAR NOT NULL, 
	units INTEGER NOT NULL, 
	starts_at DATETIME NOT NULL, 
	ends_at DATETIME NOT NULL, 
	note TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "blocks" VALUES('b1','Alexa',1,'2027-03-10 18:00:04.000000','2027-03-11 18:00:04.000000','pintura');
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
INSERT INTO "charges" VALUES('cc6c81ba6ac34cfba1dcc4d6a5d3b50f','4MMVVTHD','paid','00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/d362c7c709fd43feb49bb76bed2089d25204000053039865406280.005802BR5901*6009SAO_PAULO61080100100062070503***6304916E','2027-03-10 18:30:01.000000',NULL,NULL,28000,'2027-03-10 18:00:01.000000');
INSERT INTO "charges" VALUES('ad6a74c1e6cf4cb388bb8817a4e04ce5','VXND7KPH','paid','00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/4e1fceff20ea460f806b378434fc114f520400005303986540580.005802BR5901*6009SAO_PAULO61080100100062070503***63041BC3','2027-03-10 18:30:05.000000',NULL,NULL,8000,'2027-03-10 18:00:05.000000');
CREATE TABLE egestor_entries (
	code INTEGER NOT NULL, 
	document VARCHAR NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "egestor_entries" VALUES(1,'49101e801916e70f5d2c8b09358831eb94f1215b764ae4773f57e8d9b4d4186f');
INSERT INTO "egestor_entries" VALUES(2,'ee29eb4a8725678278ac439cf7abfd2a849cdc7378a6b6316017b81c51d720e7');
CREATE TABLE egestor_scan (
	id INTEGER NOT NULL, 
	page INTEGER NOT NULL, 
	highest INTEGER NOT NULL, 
	sweep_page INTEGER NOT NULL, 
	swept_at DATETIME, 
	PRIMARY KEY (id)
);
INSERT INTO "egestor_scan" VALUES(1,1,1,1,NULL);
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
INSERT INTO "erasures" VALUES('whatsapp/5531980000001','2027-03-10 20:00:05.000000',NULL,'Pronto, apaguei nossas mensagens e o que eu guardava sobre você.
A reserva VXND7KPH continua valendo (Stilo, sexta (12/03) às 20:00, 4 horas). O contato fica guardado com ela só até a saída.
Por obrigação fiscal, fica o registro dos pagamentos: suíte, datas, valor e código da transação.',1,'["VXND7KPH"]','2027-03-10 20:00:05.000000');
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
INSERT INTO "experience_bookings" VALUES('87b2f26bcc6f4510a0102435d3dddbf6','lia','created','{"experience": {"id": 900, "name": "Trilha da Pedra Bonita"}, "exclusive": true, "shelf": false, "guide": {"id": 25, "name": "Ana"}, "variation": {"id": 13, "name": "Com transporte"}, "day": "2027-03-20", "time": "08:00", "email": "lia.prado@caixademo.com.br", "phone": "+5541988881001", "passengers": [{"name": "Lia Prado", "document": "94580730224", "birthday": "1990-04-02", "gender": "f", "fare": {"policy": {"id": 34, "name": "Adulto"}, "is_child": false, "price": "220.00"}}]}',22000,'2027-03-10 18:00:04.000000','2027-03-10 18:00:04.000000',48201,22000);
CREATE TABLE handoffs (
	id INTEGER NOT NULL, 
	conversation VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	team VARCHAR NOT NULL, 
	priority VARCHAR NOT NULL, 
	summary TEXT NOT NULL, 
	opened_at DATETIME NOT NULL, 
	returned_at DATETIME, 
	PRIMARY KEY (id)
);
INSERT INTO "handoffs" VALUES(1,'rui','requested','recepção','medium','Motivo: o cliente pediu uma pessoa
O cliente disse: “quero um atendente”
Dados coletados: nada
O que foi feito: nada
O que falhou: nada
Próximo passo: cumprimentar e continuar de onde a conversa parou','2027-03-10 18:00:03.000000',NULL);
INSERT INTO "handoffs" VALUES(2,'5541977770001','registered','vendas','medium','Motivo: cadastro concluído
O cliente disse: nada
Dados coletados: Nome: Irene Paz Moura; E-mail: irene+a/b@caixademo.com.br; CPF: 012.345.678-90; Telefone: (41) 97777-0001; Endereço: Praça da Sé, 7, ap 2, Sé; Cidade: São Paulo; Estado: SP; CEP: 01001-000; Pedido: Cadastro de cliente.
O que foi feito: contato no HubSpot: gravado (código 502); cliente no eGestor: gravado (código 2); negócio no HubSpot: na fila
O que falhou: nada
Próximo passo: dar sequência ao pedido do cliente','2027-03-10 18:00:04.000000',NULL);
CREATE TABLE held_messages (
	id INTEGER NOT NULL, 
	handoff_id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	received_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(handoff_id) REFERENCES handoffs (id)
);
INSERT INTO "held_messages" VALUES(1,1,'oi?','2027-03-10 18:00:04.000000');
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
INSERT INTO "inbox" VALUES(1,'whatsapp/wamid.beec88fe903c46e2b159887191a4ba3e','whatsapp/5531980000002','text','tem vaga hoje?',1804708805,NULL,NULL,NULL,'2027-03-10 20:00:05.000000','2027-03-10 20:00:05.000000',NULL,NULL);
CREATE TABLE memory_facts (
	conversation VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	value TEXT NOT NULL, 
	source VARCHAR NOT NULL, 
	known_at DATETIME NOT NULL, 
	PRIMARY KEY (conversation, kind, subject)
);
INSERT INTO "memory_facts" VALUES('ana','suite','','Presidencial','reservation','2027-03-10 18:00:01.000000');
CREATE TABLE order_misses (
	id INTEGER NOT NULL, 
	asker VARCHAR NOT NULL, 
	email VARCHAR NOT NULL, 
	missed_at DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "order_misses" VALUES(1,'8a5b4ac36aba7445422abac5ac44667da36df6bcb3b8106821612c74c5764c14','6c75a34ec095747622b5047dffb6e896257f2ca36be3677f2fca488a3ae3eb14','2027-03-10 18:00:04.000000');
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
INSERT INTO "outbox" VALUES(1,'4MMVVTHD:paid','ana','Pix de R$ 280,00 recebido, reserva confirmada! 🎉
Presidencial, sexta (12/03) às 20:00, 4 horas
Código da reserva: 4MMVVTHD',NULL,'2027-03-10 18:00:01.000000',NULL,'announcement','rich',0,NULL,'{"reference": "4MMVVTHD"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox" VALUES(2,'VXND7KPH:paid','whatsapp/5531980000001','Pix de R$ 80,00 recebido, reserva confirmada! 🎉
Stilo, sexta (12/03) às 20:00, 4 horas
Código da reserva: VXND7KPH',NULL,'2027-03-10 18:00:05.000000',NULL,'announcement','rich',0,NULL,'{"reference": "VXND7KPH"}',NULL,NULL,NULL,NULL);
CREATE TABLE registration_leases (
	document VARCHAR NOT NULL, 
	until DATETIME NOT NULL, 
	PRIMARY KEY (document)
);
INSERT INTO "registration_leases" VALUES('94580730224','2027-03-10 20:00:45.000000');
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
INSERT INTO "registration_syncs" VALUES('332573ae128f462ebb7eb870f1602896','hubspot','synced','{"email": "irene+a/b@caixademo.com.br", "firstname": "Irene", "lastname": "Paz Moura", "company": "", "phone": "+5541977770001", "address": "Pra\u00e7a da S\u00e9, 7, ap 2, S\u00e9", "city": "S\u00e3o Paulo", "state": "SP", "zip": "01001-000", "cpf_cnpj": "01234567890", "perfil_do_cadastro": ""}','502',1,'',0,NULL);
INSERT INTO "registration_syncs" VALUES('332573ae128f462ebb7eb870f1602896','egestor','synced','{"nome": "Irene Paz Moura", "tipo": ["cliente"], "cpfcnpj": "01234567890", "emails": ["irene+a/b@caixademo.com.br"], "fones": ["41977770001"], "cep": 1001000, "logradouro": "Pra\u00e7a da S\u00e9", "numero": "7", "complemento": "ap 2", "bairro": "S\u00e9", "codIBGE": "3550308", "uf": "SP", "obs": "Cadastro de cliente.", "tags": ["whatsapp"], "clienteFinal": true, "indicadorIE": 9}','2',1,'',0,NULL);
INSERT INTO "registration_syncs" VALUES('332573ae128f462ebb7eb870f1602896','deal','waiting','{"dealname": "Cadastro - Irene Paz Moura", "description": "Nome: Irene Paz Moura\nE-mail: irene+a/b@caixademo.com.br\nCPF: 012.345.678-90\nTelefone: (41) 97777-0001\nEndere\u00e7o: Pra\u00e7a da S\u00e9, 7, ap 2, S\u00e9\nCidade: S\u00e3o Paulo\nEstado: SP\nCEP: 01001-000\nPedido: Cadastro de cliente.", "bot_request_id": "balcao-332573ae128f462ebb7eb870f1602896"}',NULL,0,'',0,'2027-03-10 18:00:04.000000');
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
INSERT INTO "registrations" VALUES('332573ae128f462ebb7eb870f1602896','5541977770001','01234567890','{"name": "Irene Paz Moura", "email": "irene+a/b@caixademo.com.br", "document": "01234567890", "phone": "5541977770001", "address": {"street": "Pra\u00e7a da S\u00e9", "number": "7", "complement": "ap 2", "district": "S\u00e9"}, "city": "S\u00e3o Paulo", "state": "SP", "cep": "01001000", "ibge": "3550308", "segment": "", "extras": [], "description": "Cadastro de cliente."}','5541977770001','{"reason": "registered", "topic": null, "said": [], "collected": ["Nome: Irene Paz Moura", "E-mail: irene+a/b@caixademo.com.br", "CPF: 012.345.678-90", "Telefone: (41) 97777-0001", "Endere\u00e7o: Pra\u00e7a da S\u00e9, 7, ap 2, S\u00e9", "Cidade: S\u00e3o Paulo", "Estado: SP", "CEP: 01001-000", "Pedido: Cadastro de cliente."], "done": [], "failed": []}','2027-03-10 18:00:04.000000',1,'{"text": "Cadastro conclu\u00eddo! \u2705 J\u00e1 passei seu pedido pra equipe. A resposta vem por aqui mesmo, assim que poss\u00edvel.", "note": {"handoff": {"reason": "registered", "summary": "Motivo: cadastro conclu\u00eddo\nO cliente disse: nada\nDados coletados: Nome: Irene Paz Moura; E-mail: irene+a/b@caixademo.com.br; CPF: 012.345.678-90; Telefone: (41) 97777-0001; Endere\u00e7o: Pra\u00e7a da S\u00e9, 7, ap 2, S\u00e9; Cidade: S\u00e3o Paulo; Estado: SP; CEP: 01001-000; Pedido: Cadastro de cliente.\nO que foi feito: contato no HubSpot: gravado (c\u00f3digo 502); cliente no eGestor: gravado (c\u00f3digo 2); neg\u00f3cio no HubSpot: na fila\nO que falhou: nada\nPr\u00f3ximo passo: dar sequ\u00eancia ao pedido do cliente", "team": "vendas", "priority": "medium"}}, "state": "registered"}');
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
INSERT INTO "reservations" VALUES('4MMVVTHD','ana','confirmed','Presidencial','4 horas','2027-03-12 23:00:00.000000','2027-03-13 03:00:00.000000',28000,28000,'2027-03-10 18:00:01.000000','2027-03-10 18:30:01.000000','2027-03-10 18:00:01.000000');
INSERT INTO "reservations" VALUES('VXND7KPH','whatsapp/5531980000001','confirmed','Stilo','4 horas','2027-03-12 23:00:00.000000','2027-03-13 03:00:00.000000',8000,8000,'2027-03-10 18:00:05.000000','2027-03-10 18:30:05.000000','2027-03-10 18:00:05.000000');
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
INSERT INTO "staff_notices" VALUES(1,'rui','handoff','{"reason": "requested", "summary": "Motivo: o cliente pediu uma pessoa\nO cliente disse: \u201cquero um atendente\u201d\nDados coletados: nada\nO que foi feito: nada\nO que falhou: nada\nPr\u00f3ximo passo: cumprimentar e continuar de onde a conversa parou", "team": "recep\u00e7\u00e3o", "priority": "medium"}','[]',0,'2027-03-10 18:00:03.000000','2027-03-10 18:00:03.000000');
INSERT INTO "staff_notices" VALUES(2,'5541977770001','handoff','{"reason": "registered", "summary": "Motivo: cadastro conclu\u00eddo\nO cliente disse: nada\nDados coletados: Nome: Irene Paz Moura; E-mail: irene+a/b@caixademo.com.br; CPF: 012.345.678-90; Telefone: (41) 97777-0001; Endere\u00e7o: Pra\u00e7a da S\u00e9, 7, ap 2, S\u00e9; Cidade: S\u00e3o Paulo; Estado: SP; CEP: 01001-000; Pedido: Cadastro de cliente.\nO que foi feito: contato no HubSpot: gravado (c\u00f3digo 502); cliente no eGestor: gravado (c\u00f3digo 2); neg\u00f3cio no HubSpot: na fila\nO que falhou: nada\nPr\u00f3ximo passo: dar sequ\u00eancia ao pedido do cliente", "team": "vendas", "priority": "medium"}','[]',0,'2027-03-10 18:00:04.000000','2027-03-10 18:00:04.000000');
INSERT INTO "staff_notices" VALUES(3,'erased/','erasure','{"summary": "Pedido de exclus\u00e3o de dados (LGPD): o Balc\u00e3o apagou o que guardava deste cliente."}','[]',0,'2027-03-10 20:00:05.000000','2027-03-10 20:00:05.000000');
CREATE TABLE thread_aliases (
	name VARCHAR NOT NULL, 
	conversation VARCHAR NOT NULL, 
	PRIMARY KEY (name), 
	FOREIGN KEY(conversation) REFERENCES threads (conversation)
);
INSERT INTO "thread_aliases" VALUES('whatsapp/5531980000001','whatsapp/5531980000001');
INSERT INTO "thread_aliases" VALUES('whatsapp/5531980000002','whatsapp/5531980000002');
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
INSERT INTO "threads" VALUES('whatsapp/5531980000001','whatsapp','5531980000001','5531980000001','2027-03-10 18:00:04.000000',0.0,0,NULL,NULL,NULL,1,'[]');
INSERT INTO "threads" VALUES('whatsapp/5531980000002','whatsapp','5531980000002','5531980000002','2027-03-10 20:00:05.000000',0.0,0,NULL,NULL,NULL,1,'[]');
CREATE TABLE tombstones (
	digest VARCHAR NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "tombstones" VALUES('3de99c8b47ec3774bafa6ed5ba313758b920f783c6f860f551e279a757a9f096');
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
INSERT INTO "turn_log" VALUES('1c1a358debc648519e611eadf44ec1b5','ana','quero reservar','[{"text": "Certo."}]','inform',0.93,'2027-03-10 18:00:01.000000','2027-03-10 18:00:01.000000');
INSERT INTO "turn_log" VALUES('f82c966b993244aaaa09de4d80bcd7fa','ana','aceita cachorro? 🐶','[{"text": "Certo."}]','inform',0.93,'2027-03-10 18:00:02.000000','2027-03-10 18:00:02.000000');
INSERT INTO "turn_log" VALUES('aeafe70d6f5f4e9c8e68c2da8d533990','rui','quero um atendente','[{"text": "Certo."}]','inform',0.93,'2027-03-10 18:00:03.000000','2027-03-10 18:00:03.000000');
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
INSERT INTO "turn_steps" VALUES('1c1a358debc648519e611eadf44ec1b5',0,'ana','action_greet','inform',0.93,'suite_form','summary','{}','[]','[]',NULL,NULL,'2027-03-10 18:00:01.000000');
INSERT INTO "turn_steps" VALUES('f82c966b993244aaaa09de4d80bcd7fa',0,'ana','action_greet','inform',0.93,NULL,NULL,'{}','[]','[]','{"question": "aceita cachorro?", "sources": []}','aceita cachorro?','2027-03-10 18:00:02.000000');
INSERT INTO "turn_steps" VALUES('aeafe70d6f5f4e9c8e68c2da8d533990',0,'rui','action_greet','inform',0.93,NULL,NULL,'{}','[]','[]',NULL,NULL,'2027-03-10 18:00:03.000000');
CREATE TABLE visits (
	conversation VARCHAR NOT NULL, 
	heard_at DATETIME NOT NULL, 
	is_learned BOOLEAN NOT NULL, 
	last_event INTEGER NOT NULL, 
	share_at DATETIME, 
	PRIMARY KEY (conversation)
);
INSERT INTO "visits" VALUES('ana','2027-03-10 18:00:01.000000',1,0,NULL);
CREATE INDEX ix_reservations_conversation ON reservations (conversation);
CREATE INDEX ix_reservations_suite_ends_at ON reservations (suite, ends_at);
CREATE INDEX ix_charges_hinted_at ON charges (hinted_at);
CREATE INDEX ix_charges_check_at ON charges (check_at);
CREATE INDEX ix_bank_replies_reservation_id ON bank_replies (reservation_id);
CREATE UNIQUE INDEX ix_handoffs_one_open ON handoffs (conversation) WHERE returned_at IS NULL;
CREATE INDEX ix_held_messages_handoff_id ON held_messages (handoff_id);
CREATE INDEX ix_outbox_conversation ON outbox (conversation);
CREATE INDEX ix_thread_aliases_conversation ON thread_aliases (conversation);
CREATE INDEX ix_inbox_done_at ON inbox (done_at);
CREATE INDEX ix_inbox_conversation_received_at ON inbox (conversation, received_at);
CREATE INDEX ix_staff_notices_conversation ON staff_notices (conversation);
CREATE INDEX ix_staff_notices_due_at ON staff_notices (due_at);
CREATE INDEX ix_outbox_provider_id ON outbox (provider_id);
CREATE INDEX ix_outbox_delivered_at ON outbox (delivered_at);
CREATE INDEX ix_registrations_conversation ON registrations (conversation);
CREATE INDEX ix_registrations_document ON registrations (document);
CREATE INDEX ix_registrations_is_settled ON registrations (is_settled);
CREATE INDEX ix_registration_syncs_retry_at ON registration_syncs (retry_at);
CREATE INDEX ix_egestor_entries_document ON egestor_entries (document);
CREATE INDEX ix_order_misses_asker ON order_misses (asker);
CREATE INDEX ix_order_misses_email ON order_misses (email);
CREATE INDEX ix_experience_bookings_conversation ON experience_bookings (conversation);
CREATE INDEX ix_experience_bookings_status ON experience_bookings (status);
CREATE INDEX ix_turn_log_conversation ON turn_log (conversation);
CREATE INDEX ix_turn_log_heard_at ON turn_log (heard_at);
CREATE INDEX ix_turn_steps_conversation ON turn_steps (conversation);
CREATE INDEX ix_turn_steps_unanswered ON turn_steps (unanswered);
CREATE INDEX ix_turn_steps_ran_at ON turn_steps (ran_at);
CREATE INDEX ix_blocks_suite_ends_at ON blocks (suite, ends_at);
CREATE INDEX ix_visits_share_at ON visits (share_at);
CREATE INDEX ix_visits_heard_at ON visits (heard_at);
CREATE INDEX ix_visits_is_learned_heard_at ON visits (is_learned, heard_at);
CREATE INDEX ix_erasures_check_at ON erasures (check_at);
COMMIT;
