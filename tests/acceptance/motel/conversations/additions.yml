- name: an extra after the Pix withdraws it, and the confirmation has the address
  steps:
    - say: "hidro da BR 06/04 às 15h, 3 horas"
    - {say: "sim", pix: "65.00"}
    - {say: "pode colocar as pétalas também?", has: [não vale mais, "R$ 250,00"]}
    - {say: "sim", pix: "125.00"}
    - {pay: true, unprompted: [confirmada, Decoração romântica, BR-040]}
    - {say: "me lembra o endereço daí", has: [BR-040], lacks: [Palmeiras]}
- name: asking about an extra does not buy it, and dropping it cancels nothing else
  steps:
    - say: "luxo 07/04 às 15h, 3 horas"
    - {say: "quanto sai a decoração?", has: ["R$ 120,00", "Valor: R$ 90,00"]}
    - {say: "então inclui a decoração", has: ["R$ 210,00"]}
    - {say: "cancela a decoração", has: ["Valor: R$ 90,00"]}
    - {say: "quero ficar mais 2 horas", has: ["R$ 140,00", "20:00"]}
- name: a party that does not fit is offered what does
  steps:
    - {say: "luxo 08/04 às 15h, 3 horas, vamos em 4", has: [até 3 pessoas, "Master Centro: R$ 270,00", "2 × Luxo"]}
    - {say: "master centro", has: ["R$ 270,00", gerar o Pix]}
- name: each room of a booking takes a unit
  steps:
    - say: "três master rodovia 13/04 às 15h, 3 horas"
    - {say: "sim", pix: "195.00"}
    - {sender: "5531977001133", say: "master rodovia 13/04 às 16h, 3 horas", has: [não está disponível]}
