## The market

pair-crystal-ore = Kristall gegen Erz
pair-supplies-ore = Vorräte gegen Erz
pair-supplies-crystal = Vorräte gegen Kristall
pair-alloy-ore = Legierung gegen Erz
pair-alloy-crystal = Legierung gegen Kristall
pair-alloy-supplies = Legierung gegen Vorräte
market-order-buy = Kaufe { $goods } für höchstens { $price } je { $lot }
market-order-sell = Verkaufe { $goods } für mindestens { $price } je { $lot }
field-direction = Order
market-pairs = Paare
market-buy = Kaufen
market-sell = Verkaufen
market-most = Du kannst { $amount } einsetzen.
market-price = { $money } je { $lot }
market-band = Was du höchstens zahlst oder mindestens verlangst. Die Bank kauft immer zu { $low } und verkauft zu { $high }.
market-button = Order aufgeben
market-lead = Bei jedem Tick werden alle Orders, die zueinander passen, zu einem Preis ausgeführt; wer zuerst kam, ist also egal. Die Gebühr beträgt { $fee } % dessen, was du bekommst. Eine Order verfällt nach { $ticks } Ticks. Was sie bindet, belegt weiter deine Lager und kann gestohlen werden, und gehandelt wird nur, soweit du Platz hast. Was du über den üblichen Preis hinaus gewinnst, zählt als Hilfe und fällt unter deren Grenze.
market-own = Deine Orders
market-held = Sie bindet { $stocks }, bis Tick { $tick }.
market-allowance = Gegenüber den üblichen Preisen kannst du innerhalb von { $ticks } Ticks noch einen Wert von { $left } gewinnen. Eine Order, die mehr gewänne, wird nur so weit ausgeführt.
market-no-room = dein Lager hat für mehr keinen Platz
market-aid-cap = mehr wäre ein Schnäppchen über deiner Grenze für Hilfe
market-in-part = Derzeit lassen sich nur { $amount } handeln: { $why }.
market-held-back = Beim letzten Tick wurde nicht mehr davon ausgeführt: { $why }.
market-escrow = Dazu { $count } in Orders am Markt.
market-cancel = Stornieren
market-prices = Preis
market-last = Umsatz bei Tick { $tick }: { $goods } zum Preis von { $price }.
market-never = Hier wurde noch nichts gehandelt.
market-bids = Käufer
market-asks = Verkäufer
market-limit = Preis
market-house = die Bank
market-book = Eine Order erscheint, sobald sie einen Tick durchlaufen hat, und nur so weit, wie ihr Besitzer sie handeln kann.
news-market-order-placed = Deine Order ist aufgegeben: { $order }.
news-market-order-closed = Deine Order ist geschlossen: { $order }. Zurück im Lager: { $stocks }.
news-traded = Am Markt hast du { $gave } gegeben und { $got } bekommen.
news-traded-in-part = { news-traded } Der Rest deiner Order wartet: { $why }.
refusal-price-out-of-band = Der Preis muss zwischen { $min } und { $max } liegen.
refusal-market-order-open = Du hast für dieses Paar schon eine Order. Storniere sie zuerst.
refusal-market-order-too-small = Nach der Gebühr brächte eine so kleine Order nichts ein. Gib mindestens { $min } an.

## Aid

field-receiver = Für
aid-lead = Galaxienachbarn und Verbündete können einander Rohstoffe geben. Innerhalb von { $ticks } Ticks kann ein Planet { $percent } % seines Werts erhalten, von allen Gebern, Kassen und Schnäppchen am Markt zusammen. Du kannst noch Rohstoffe im Wert von { $left } erhalten.
aid-worth = Wert je Einheit:
aid-left = Kann noch Hilfe im Wert von { $left } erhalten.
aid-nobody = Du hast noch keine Galaxienachbarn oder Verbündeten.
news-aid-sent = Du hast { $stocks } an { $to } geschickt.
news-aid-received = { $from } hat dir { $stocks } geschickt.
refusal-no-stocks-given = Gib für mindestens einen Rohstoff eine Menge ein.
refusal-not-enough-stock = Das braucht { $cost }, und es gibt nur { $have }.
refusal-no-room-for = { $stock }: Für so viel ist in diesem Lager kein Platz.
