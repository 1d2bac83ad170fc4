control-correct = Insel korrigieren
field-changes-hint = Eine pro Zeile, etwa stocks.ore+500 (Holz), asteroids.crystal=40 (Eiseneilande), turns-10, ships.KEY+3 oder levels.KEY=2. Außerdem gibt es stocks.alloy (Teer), energy (Gold) und experience.
notice-correct = Die Insel ist korrigiert, und ihr Spieler weiß Bescheid.
refusal-no-such-field = Eine Insel hat kein Feld „{ $field }“. Es gibt stocks.ore (Holz), asteroids.ore (Holzeilande) und ihresgleichen, turns, energy (Gold), experience sowie ships.KEY und levels.KEY mit den Schlüsseln des Regelwerks.
news-corrected = Ein Admin hat deine Insel korrigiert: { $field } von { $from } auf { $to }.
corrected-stocks-ore = Holz
corrected-stocks-crystal = Eisen
corrected-stocks-alloy = Teer
corrected-asteroids-ore = Holzeilande
corrected-asteroids-crystal = Eiseneilande
corrected-asteroids-supplies = Vorratseilande
corrected-energy = Gold
audit-correct = Insel korrigiert
