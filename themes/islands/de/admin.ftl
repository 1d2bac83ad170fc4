placement-mixed-about = Bots und Menschen teilen sich die Atolle. In den mitgelieferten Regelwerken füllen sich die ersten nebeneinander, sodass schon zwei Menschen kämpfen können.
placement-together-about = Menschen teilen sich eigene Atolle, gegen die Bots. Inseln eines Atolls können nicht gegeneinander kämpfen.
placement-rivals-about = Keine zwei Menschen teilen sich ein Atoll, und Allianzen sind klein.
