staff-ban-lead = Die Inseln des Kontos werden in allen laufenden Runden eingefroren, bis die Sperre aufgehoben ist.
alarm-frozen = Diese Insel wurde durch eine Sperre eingefroren.
hints-battles-lead = Der Erste hat Flotten gegen den Zweiten verheizt oder ihm Eilande überlassen, ohne irgendwo ein Schiff zu haben.
confirm-ban-for-good = Das Aufheben der Sperre bringt nicht zurück: verpasste Ticks, die Aufträge von Flotten und Spähern, Marktaufträge und den Rang in einer Allianz.
case-galaxy = Im privaten Forum eines Atolls in { $round }
field-any-name = Konto, Herrscher oder Insel
