"""Two labelled texts that the tests of decisions correct."""

SHOP = """\
A [customer|C] has a [name|A Customer], an [address|A Customer] and a [birth date|A Customer: Date].
A [customer|C] [places|R Customer 1 - * Order] [orders|C].
An [order|C] has a [total|A Order: Real], is [open|L Order.status], [paid|L Order.status] or [sent|L Order.status], \
and can be [cancelled|O Order.cancel].
An [order|C] consists of [one or more|M] [lines|C]. A [line|C] has a [quantity|A Line: Integer].
A [rush order|C < Order] is a kind of [order|C]. A [rush order|C] has a [surcharge|A RushOrder: Real].
A [client|C] has a [name|A Client] and a [phone|A Client]. A [client|C] [holds|R Client 1 - * Voucher] [vouchers|C].
For the [dishes|C] that [customers|C] [rate|R Customer * - * Dish with Rating], the [stars|A Rating: Integer] are kept.
Deliveries are made by bicycle.
"""
FLEET = """\
A [vehicle|C] has a [plate|A Vehicle]. A [motor vehicle|C < Vehicle] is a kind of [vehicle|C].
Every [motor vehicle|C] is [either|G] a [van|C < MotorVehicle] or a [lorry|C < MotorVehicle].
A [van|C] has a [payload|A Van: Real] and a [colour|A Van]. A [lorry|C] has a [payload|A Lorry: Real].
A [depot|C] [has|R Depot 1 - * Van] [vans|C]. A [depot|C] [has|R Depot 1 - * Driver] [drivers|C].
A [driver|C] [trains|R Driver 0..1 - * Driver] other [drivers|C].
A [trip|C] [has|R Trip * - 1 Town as origin; Trip * - 1 Town as goal] an [origin|E Town] and a [goal|E Town], \
both [towns|C].
"""
