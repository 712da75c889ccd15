"""The words around the values: labels, what links a label to its value, and talk that is no value. All folded."""

from __future__ import annotations

from typing import Literal

Code = Literal["email", "document", "phone", "cep"]
CODE_LABELS: dict[Code, str] = {
    "email": r"e[ -]?mail|e-?meil|imail|imeil",
    "document": r"cpf ?(?:/|ou) ?cnpj|cpf|cnpj|cpnj|documento|doc",
    "phone": r"telefone|celular|whats(?:app)?|wpp|zap|fone|tel|cel|contato",
    "cep": r"cep",
}
WRONG = r"errad[oa]|incorret[oa]|erado|mudou|antig[oa]|trocad[oa]"
CORRECTS = r"troc\w+|mud\w+|corrig\w+|corrij\w|alter\w+|arrum\w+|errei"
_LINKING = (
    rf"e|eh|eah|o|certo|certa|correto|correta|novo|nova|ta|esta|estava|tava|saiu|ficou|{WRONG}|na verdade|agora"
    r"|pra|para|por|seria|fica|esse|este|aqui|atual|d[ae] empresa|de contato|daqui|meu|minha|del[ae]"
)
LINK = rf"(?![a-z])(?:[ ,.]{{1,2}}(?:{_LINKING})\b){{0,7}}[ .]{{0,2}}[:=>-]{{0,2}}\s{{0,3}}"

_FILLER = """
    a o as os e eh um uma de da do das dos em no na nos nas pra para pro por com que q meu minha meus minhas seu sua
    eu me mim sou ai aqui la ta tah esta estao to tou estou sao segue seguem vai vao ok okay sim nao n ja so entao
    oi ola oie opa bom boa dia tarde noite tudo td bem favor pf pfv pfvr obrigado obrigada obg vlw valeu grato grata
    dados dado anota anote anotar pode ser isso esse essa este mesmo msm certo certa correto correta verdade claro
    pronto beleza blz ah ahh ops desculpa desculpe alias ne agora tambem tbm tb moro mora resido fica ficamos chamo
    completo novo nova atual errado errada errei digitei mandei troca trocar troque muda mudar mude mudou corrige
    corrigir corrija altera alterar coloca coloque colocar poe bota usa use usar faltou falta esqueci att abs
    quero queria qro gostaria preciso fazer faz cadastro cadastrar cadastra cadastre tenho uns umas cerca
"""
_TALK = """
    voce voces vc vcs ele ela eles elas gente nosso nossa dele dela se mas mais menos ou nem como onde quando quanto
    quantos quanta qual quais quem porque pq oq sem sobre ate apos antes depois dps hoje amanha ontem ainda sempre
    nunca nada algo alguem ninguem algum alguma outro outra outros todo toda todos muito muita pouco mt mto bastante
    tem ter tinha teria tive temos foi era seria sera vou vamos vamo bora ver vendo sei saber sabe acho posso podem
    poderia consigo consegue da dar deixa deixar manda mandar mando envia enviar envio passar passo passa passei falar
    fala falei falo chama chamar liga ligar ajuda ajudar espera espere pera perai calma momento minuto minutinho
    instante volto voltei pegar procurar procurando lembro entendi entendo explica repete continuar continua terminar
    termina cancela cancelar cancele desisto desistir esquece parar pare sair reiniciar reinicia recomecar comecar
    atendente atendimento humano pessoa pessoal equipe gerente vendedor robo bot menu opcao reserva reservar marcar
    agendar suite suites quarto pernoite passeio produto pedido compra comprar pagar pagamento pix cartao preco precos
    valor valores desconto contrato frete entrega horario orcamento servico informacao informacoes duvida problema
    urgente socorro legal otimo otima show top joia massa perfeito maravilha tranquilo combinado fechado confirmo
    confirma confirmado confirmar exato corretos certos certinho confere tchau logo abraco chato ruim pessimo horrivel
    demora absurdo droga merda porra lixo burro teste testando coisa vez hora horas cliente clientes empresa fisica
    juridica conta ficha registrar inscrever atualizar numero bairro complemento nome sobrenome email mail cpf cnpj
    cep telefone celular endereco cidade estado uf rg nascimento data documento zap whats whatsapp marido esposa mae
    pai amigo amiga moca moco senhor senhora dono dona socio socia proprietario residente civil profissao responsavel
    interessado interessada interesse analise trabalho atendo prefiro precisa precisando quer queremos querendo
    obrigatorio necessario assim tipo perto proximo lado frente brasil brasileiro brasileira casado casada solteiro
    solteira anos kk kkk kkkk rs haha hmm hum ue eita oxe uai sla qualquer resto igual mesma diretor diretora
    coordenador coordenadora supervisor supervisora analista consultor consultora representante engenheiro engenheira
    agronomo agronoma departamento atenciosamente cordialmente enviado encaminhada pular
"""
FILLER = frozenset(_FILLER.split())
TALK = FILLER | frozenset(_TALK.split())
