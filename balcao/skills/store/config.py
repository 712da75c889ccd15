"""The store's switch. Its products and orders come from Nuvemshop, so it has no section in business.yml."""

from balcao.skills.config import SkillConfig

CONFIG = SkillConfig(
    switch="true para vender os produtos e mostrar os pedidos da Nuvemshop, ou false",
    summary="vende os produtos e mostra os pedidos da Nuvemshop",
    sells=True,
    in_portuguese="loja",
    env_prefixes=["NUVEMSHOP"],
    demo_examples=lambda _: ["vocês vendem bandana?", "como está o pedido 1042? ana@caixademo.com.br"],
    demo_note="A loja é simulada. Para testar com os seus produtos, use `balcao demo --products produtos.csv`.",
)
