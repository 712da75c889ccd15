# Signing up.
# Model-written and model-labelled: no line comes from a customer.
version: "3.1"

nlu:
  - intent: register
    examples: |
      - quero me cadastrar
      - cadastro
      - fazer cadastro
      - quero fazer meu cadastro
      - como faço pra me cadastrar?
      - me cadastra
      - cadastrar minha empresa
      - quero cadastrar meu cnpj
      - cadastro de pessoa jurídica
      - cadastro pessoa física
      - quero criar uma conta
      - criar conta
      - abrir uma conta com vcs
      - quero me registrar
      - quero me inscrever
      - como me inscrevo
      - quero ser cliente
      - quero virar cliente de vocês
      - sou novo aqui, quero me cadastrar
      - ainda não tenho cadastro
      - não sou cadastrado, pode fazer?
      - oi, gostaria de realizar meu cadastro
      - bom dia, preciso cadastrar minha fazenda
      - sou produtor rural e quero me cadastrar
      - sou nutricionista e quero fazer o cadastro
      - tenho uma clínica e queria me registrar com vcs
      - quero ser parceiro, onde me cadastro
      - quero ser revendedor
      - pode anotar meus dados?
      - quero passar meus dados pro cadastro
      - preencher ficha
      - quero fazer a ficha de cliente
      - cadastra minha esposa também
      - qro me cadastra
      - cadastar
      - fazer cadasto
      - me inclui no sistema de vcs
      - novo cliente
      - quero aderir
      - quero contratar o serviço de vocês, como começo o cadastro
      - meu nome é Lucas Prado e quero me cadastrar
      - cadastra aí meu MEI
      - preciso atualizar meu cadastro
      - vim fazer a inscrição
      - me mandaram falar aqui pra fazer o registro
      - planto soja e queria virar cliente
      - antes quero fazer meu cadastro
      - registrar empresa
      - quero abrir cadastro pra comprar no cnpj
