-- Written by the release whose last migration is 0001.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "bank_replies" VALUES(1,'Z3CEYPNU','88d913388d654c3885d3bda065626592','PUT','/pix/v2/cob/88d913388d654c3885d3bda065626592',201,'{"calendario": {"expiracao": 1800, "criacao": "2027-03-10T18:00:00.000Z"}, "valor": {"original": "280.00", "modalidadeAlteracao": 0}, "chave": "pix@balcao.example", "solicitacaoPagador": "Reserva Z3CEYPNU - Mar\u00e9 Alta", "txid": "88d913388d654c3885d3bda065626592", "revisao": 0, "status": "ATIVA", "loc": {"id": 1, "tipoCob": "cob", "criacao": "2027-03-10T18:00:00.000Z", "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/bc496b99baf3466da5e937b88cf6f2ae"}, "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/bc496b99baf3466da5e937b88cf6f2ae", "pixCopiaECola": "00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/bc496b99baf3466da5e937b88cf6f2ae5204000053039865406280.005802BR5901*6009SAO_PAULO61080100100062070503***6304B681"}','2027-03-10 18:00:00.000000');
INSERT INTO "bank_replies" VALUES(2,'Z3CEYPNU','88d913388d654c3885d3bda065626592','GET','/pix/v2/cob/88d913388d654c3885d3bda065626592',200,'{"calendario": {"expiracao": 1800, "criacao": "2027-03-10T18:00:00.000Z"}, "valor": {"original": "280.00", "modalidadeAlteracao": 0}, "chave": "pix@balcao.example", "solicitacaoPagador": "Reserva Z3CEYPNU - Mar\u00e9 Alta", "txid": "88d913388d654c3885d3bda065626592", "revisao": 0, "status": "CONCLUIDA", "loc": {"id": 1, "tipoCob": "cob", "criacao": "2027-03-10T18:00:00.000Z", "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/bc496b99baf3466da5e937b88cf6f2ae"}, "location": "https://spi-qrcode.bancointer.com.br/spi/pj/v2/bc496b99baf3466da5e937b88cf6f2ae", "pixCopiaECola": "00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/bc496b99baf3466da5e937b88cf6f2ae5204000053039865406280.005802BR5901*6009SAO_PAULO61080100100062070503***6304B681", "pix": [{"endToEndId": "E000000002027031018007bef3d96b06", "txid": "88d913388d654c3885d3bda065626592", "valor": "280.00", "chave": "pix@balcao.example", "horario": "2027-03-10T18:00:00.000Z"}]}','2027-03-10 18:00:00.000000');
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
INSERT INTO "charges" VALUES('88d913388d654c3885d3bda065626592','Z3CEYPNU','paid','00020101021226930014BR.GOV.BCB.PIX2571spi-qrcode.bancointer.com.br/spi/pj/v2/bc496b99baf3466da5e937b88cf6f2ae5204000053039865406280.005802BR5901*6009SAO_PAULO61080100100062070503***6304B681','2027-03-10 18:30:00.000000',NULL,NULL,28000,'2027-03-10 18:00:00.000000');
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
O cliente disse: nada
Dados coletados: nada
O que foi feito: nada
O que falhou: nada
Próximo passo: cumprimentar e continuar de onde a conversa parou','2027-03-10 18:00:00.000000',NULL);
CREATE TABLE held_messages (
	id INTEGER NOT NULL, 
	handoff_id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	received_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(handoff_id) REFERENCES handoffs (id)
);
INSERT INTO "held_messages" VALUES(1,1,'oi?','2027-03-10 18:00:00.000000');
CREATE TABLE outbox (
	id INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	conversation VARCHAR NOT NULL, 
	text TEXT NOT NULL, 
	custom JSON, 
	created_at DATETIME NOT NULL, 
	delivered_at DATETIME, 
	PRIMARY KEY (id), 
	UNIQUE ("key")
);
INSERT INTO "outbox" VALUES(1,'Z3CEYPNU:paid','ana','Pix de R$ 280,00 recebido, reserva confirmada! 🎉
Presidencial, sexta (12/03) às 20:00, 4 horas
Código da reserva: Z3CEYPNU',NULL,'2027-03-10 18:00:00.000000',NULL);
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
INSERT INTO "reservations" VALUES('Z3CEYPNU','ana','confirmed','Presidencial','4 horas','2027-03-12 23:00:00.000000','2027-03-13 03:00:00.000000',28000,28000,'2027-03-10 18:00:00.000000','2027-03-10 18:30:00.000000','2027-03-10 18:00:00.000000');
CREATE INDEX ix_reservations_conversation ON reservations (conversation);
CREATE INDEX ix_reservations_suite_ends_at ON reservations (suite, ends_at);
CREATE INDEX ix_charges_check_at ON charges (check_at);
CREATE INDEX ix_charges_hinted_at ON charges (hinted_at);
CREATE INDEX ix_bank_replies_reservation_id ON bank_replies (reservation_id);
CREATE UNIQUE INDEX ix_handoffs_one_open ON handoffs (conversation) WHERE returned_at IS NULL;
CREATE INDEX ix_held_messages_handoff_id ON held_messages (handoff_id);
CREATE INDEX ix_outbox_conversation ON outbox (conversation);
COMMIT;
