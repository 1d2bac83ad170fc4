## The market

pair-crystal-ore = Crystal for ore
pair-supplies-ore = Supplies for ore
pair-supplies-crystal = Supplies for crystal
pair-alloy-ore = Alloy for ore
pair-alloy-crystal = Alloy for crystal
pair-alloy-supplies = Alloy for supplies
market-order-buy = Buy { $goods } at up to { $price } per { $lot }
market-order-sell = Sell { $goods } for at least { $price } per { $lot }
field-direction = Order
market-pairs = Pairs
market-buy = Buy
market-sell = Sell
market-most = You can put up { $amount }.
market-price = { $money } per { $lot }
market-band = The most that you pay, or the least that you take. The house always buys at { $low } and sells at { $high }.
market-button = Place the order
market-lead = At each tick, all orders that meet are filled at one price, so it does not matter who came first. The fee is { $fee }% of what you get, rounded up. An order lapses after { $ticks } ticks. What it holds still fills your stores and can be stolen, and it trades only as far as you have room. What you gain over the usual price counts as aid, and is capped with it.
market-own = Your orders
market-held = It holds { $stocks }, until tick { $tick }.
market-allowance = You can still gain { $left } worth over the usual prices, within { $ticks } ticks. An order that would gain more is filled only that far.
market-no-room = your store has no room for more
market-aid-cap = more would be a bargain beyond your cap on aid
market-in-part = Only { $amount } can trade at the moment: { $why }.
market-held-back = The last tick filled no more of it: { $why }.
market-escrow = And { $count } in orders on the market.
market-cancel = Cancel
market-prices = Price
market-last = At tick { $tick }, { $goods } changed hands at { $price }.
market-never = Nothing has been traded here yet.
market-bids = Buyers
market-asks = Sellers
market-limit = Price
market-house = the house
market-book = An order is listed once it has been through a tick, and only as far as its owner can trade it.
news-market-order-placed = Your order is placed: { $order }.
news-market-order-closed = Your order is closed, and { $stocks } are back in store: { $order }.
news-traded = On the market, you gave { $gave } and got { $got }.
news-traded-in-part = { news-traded } The rest of your order waits: { $why }.
refusal-price-out-of-band = The price must be from { $min } to { $max }.
refusal-market-order-open = You have an order in this pair. Cancel it first.
refusal-market-order-too-small = After the fee, so small an order would bring nothing. Enter at least { $min }.

## Aid

field-receiver = For
aid-lead = Galaxy-mates and allies can give each other stocks. Within { $ticks } ticks, a planet can be given { $percent }% of its value, from all givers, funds and bargains on the market together. You can still be given { $left } worth.
aid-worth = Each unit is worth:
aid-left = Can be given { $left } worth.
aid-nobody = You have no galaxy-mate or ally yet.
news-aid-sent = You have sent { $stocks } to { $to }.
news-aid-received = { $from } has sent you { $stocks }.
refusal-no-stocks-given = Enter an amount of at least one stock.
refusal-not-enough-stock = That takes { $cost }, and there are only { $have }.
refusal-no-room-for = { $stock }: there is no room for so much in that store.
