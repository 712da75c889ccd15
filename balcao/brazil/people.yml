# Common in Brazil, folded. Model-written. A name that is not here is still read, on other evidence.
given: >
  abel adao adelaide ademar ademir adilson adriana adriane adriano afonso agatha agnaldo ailton airton alan alana
  alberto alcides aldo alessandra alessandro alex alexandra alexandre alexia alfredo alice alicia aline alisson
  allan almir altair alvaro alzira amanda amauri amelia ana anderson andre andrea andreia andressa angela angelica
  angelo anita anna anselmo antonia antonio aparecida aparecido ariane ariel arlete arlindo armando arnaldo arthur
  artur augusto aurora barbara beatriz bela benedita benedito benicio benjamin bento bernadete bernardo bete beto
  bia bianca brenda breno bruna bruno bryan caio camila camilo carina carla carlos carmem carmen carol carolina
  caroline cassia cassio catarina catia caua cecilia celia celina celio celso cesar charles cibele cicera cicero
  cida cintia clara clarice clarissa claudete claudia claudinei claudio clayton cleber cleide cleiton cleonice
  cleusa clovis conceicao cristian cristiana cristiane cristiano cristina daiana daiane dalva dani daniel daniela
  daniele danielle danilo darci dario davi david dayane debora deise denilson denis denise diana diego diogo dirce
  dirceu domingos dora douglas duda dulce eder edgar edilson edina edinaldo edite edivaldo edmilson edna edson edu
  eduarda eduardo elaine elen elena eliana eliane elias elis elisa elisabete elisangela eliseu elizabete elizabeth
  ellen eloa elton elza emanuel emanuela emerson emilia emilio emily enzo eric erica erick erika ernesto estela
  ester eugenio eunice eva evandro evelyn everaldo everton ezequiel fabiana fabiane fabiano fabio fabiola fabricio
  fatima felipe fernanda fernando filipe flavia flavio franciele francine francisca francisco frederico gabi
  gabriel gabriela gabriele gael geovana geraldo gerson gilberto gilmar gilson giovana giovani giovanna gisele
  gislaine glaucia gloria graca graziela guilherme gustavo hamilton heitor helder helen helena helio heloisa
  henrique hilda hugo humberto iago ian iara igor ines ingrid iolanda iracema irene iris isaac isabel isabela
  isabella isabelle isadora isaias isis ismael israel italo ivan ivana ivete ivo ivone izabel jaime jair jairo
  janaina jane janete jaqueline jean jeferson jefferson jennifer jessica joana joao joaquim joel joice jonas
  jonatas jonathan jorge jose josefa josiane josue joyce juan juarez julia juliana juliane juliano julio jurandir
  jussara kaique kamila karen karina karla katia kaua kauan keila kelly kevin kleber laercio lais lara larissa
  laura lauro lavinia leandro leda leila leo leonardo leonor leticia levi lia lidia lidiane ligia lilian liliane
  livia liz lorena lorenzo lourdes lourival lu luan luana lucas lucia luciana luciane luciano luciene lucimara
  lucio ludmila luis luisa luiz luiza luna luzia madalena magda maicon maira maisa maite manoel manu manuel manuela
  mara marcel marcela marcelo marcia marcio marco marcos marcus margarete margarida mari maria mariana marilene
  marilia marina mario marisa marlene marli marlon marta mateus matheus mauricio mauro mayara meire melissa michel
  michele michelle miguel milena milton mirela miriam moacir moises monica monique murilo nadia nair nara natalia
  natan nathalia nathan nayara neide nelson neusa neuza nicolas nicole nilson nilton nilza nina nivaldo noemi norma
  odair odete olavo olga olivia orlando oscar osmar osvaldo otavio pablo paloma pamela patricia patrick paula paulo
  pedro pietro poliana priscila rafa rafael rafaela raimunda raimundo raissa ramon raphael raquel raul rayane
  rebeca regiane regina reginaldo reinaldo rejane renan renata renato ricardo rita roberta roberto robson rodolfo
  rodrigo roger rogerio romulo ronaldo rosa rosana rosangela rose roseli rosemary rosilene rubens rui rute ruth ruy
  ryan sabrina samanta samara samuel sandra sandro sara sarah saulo sebastiana sebastiao selma sergio severino
  sheila shirley sidnei sidney silas silvana silvia silvio simone sofia solange sonia sophia stefany sueli suelen
  susana suzana tadeu taina tais talita tamara tamires tania tarcisio tatiana tatiane telma teo teresa tereza
  terezinha thais thales thalita theo thiago thomas tiago tomas ulisses vagner valdeci valdemar valdir valentina
  valeria valmir valter vanda vanderlei vanessa vania vera veronica vicente victor victoria vilma vinicius virginia
  vitor vitoria vivian viviane wagner wallace walter wanderson washington wellington wesley william willian wilson
  yago yara yasmin yuri ze zelia zilda
family: >
  abreu aguiar albuquerque alencar almeida alvarenga alves amaral amorim andrade antunes aragao araujo arruda assis
  assuncao avila azevedo barbosa barreto barros barroso bastos batista becker bezerra bispo bittencourt borges braga
  brandao brito bueno cabral caetano caldeira camargo campos cardoso carneiro carvalho castro cavalcante cavalcanti
  cerqueira chagas chaves coelho cordeiro correa correia costa coutinho couto cruz cunha dantas dias diniz
  domingues duarte dutra esteves fagundes falcao faria farias feitosa fernandes ferrari ferraz ferreira figueiredo
  filho fonseca fontes fraga franca franco freire freitas furtado galvao garcia godoy gomes goncalves gonzaga
  gouveia guedes guerra guimaraes jesus junior lacerda leal leao leite lemos lima lins lira lisboa lobo lopes
  loureiro lourenco macedo machado maciel magalhaes maia marinho marques martins matos mattos medeiros meireles
  mello melo mendes mendonca menezes mesquita miranda monteiro moraes morais moreira moreno mota motta moura muller
  muniz nascimento neto neves nobrega nogueira novaes nunes oliveira pacheco padilha paiva paixao passos peixoto
  pereira peres pessoa pimenta pimentel pinheiro pinto pires pontes porto prado queiroz ramalho ramos rangel rego
  reis resende rezende ribeiro rios rocha rodrigues rossi sa sales salles sampaio sanches santana santiago santos
  saraiva sato schmidt schneider seixas sena serra silva silveira simoes siqueira soares sobrinho sousa souto souza
  suzuki tanaka tavares teixeira teles toledo torres trindade valente vargas vasconcelos vaz veiga veloso viana
  vidal vieira vilela xavier
company: >
  ltda eireli epp mei s/a s.a cia comercio industria distribuidora agropecuaria transportes consultoria engenharia
  cooperativa associacao padaria mercado mercearia restaurante farmacia construtora clinica oficina
  condominio edificio loja lojas escola colegio instituto fundacao sindicato prefeitura igreja hospital laboratorio
  hotel pousada agencia usina frigorifico laticinio laticinios supermercado academia consultorio escritorio grupo agro
  agricola agronegocios sementes alimentos servicos viveiro
