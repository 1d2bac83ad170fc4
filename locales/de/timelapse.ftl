tab-timelapse = Zeitraffer
timelapse-watch = Sieh dir die Runde im Zeitraffer an
timelapse-none = Der Verlauf dieser Runde wurde nicht aufgezeichnet.
timelapse-results = Ergebnis

## The controls

timelapse-play = Abspielen
timelapse-pause = Anhalten
timelapse-tick = Tick { $tick } von { $last }
timelapse-choose = Gezeigter Tick
timelapse-show = Zeigen
timelapse-frames = Bilder
timelapse-first = Anfang
timelapse-last = Ende
timelapse-clusters = Benachbarte Cluster

## The frame

timelapse-map = { $count ->
    [1] Karte von Cluster { $cluster } bei Tick { $tick }, mit einem Planeten
   *[other] Karte von Cluster { $cluster } bei Tick { $tick }, mit { $count } Planeten
}
timelapse-planet = { $planet }, { $faction }: Rang { $rank }, Punkte: { $score }
timelapse-hint = Je mehr Punkte ein Planet hat, desto größer ist seine Fläche. Die besten zehn zeigen ihren Rang, und eine Nadel zeigt deinen eigenen. Ort und Allianz sind die vom Ende der Runde.
timelapse-leaders = Die besten zehn aller Cluster
timelapse-change = Trend
timelapse-new = Neu
timelapse-gone = Ein ausgeschiedener Planet
timelapse-headlines = Seit dem vorigen Bild
timelapse-quiet = Nichts hat Schlagzeilen gemacht.
timelapse-more = Mehr in der Chronik
