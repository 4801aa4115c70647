# Common words of English analyses that claim nothing, and are known not to change a figure's subject, metric or time.
phrases:
  # These may stand between a subject and its verb, or between a term and its number.
  - {kind: colour, say: [
      "seen|observed|eventually|subsequently|later|actually|again|already|finally|further|gradually|steadily|significantly|notably|quickly|rapidly|essentially|exactly|precisely",
      "solidly|nicely|consistently|relatively|interestingly|importantly|additionally|similarly|likewise|right|very|quite|fairly|even",
      "in (contrast|addition|comparison|short|summary|other words|any case|general)|for (context|now|example|instance|reference)|at the same time",
      "mere|whopping|modest|slim|unofficially|provisionally|much|back|based on the latest available data|respectively|nevertheless|nonetheless|instead|indeed|in fact|by contrast|in turn|for its part|positioned|located|situated",
      "immediate|key|major|minor|critical|important|significant|primary|secondary|nearest|dynamic|initial|crucial|psychological|solid",
      "elevated|moderate|healthy|robust|massive|heavy|light|huge|extreme|extremely|normal|neutral|bullish|bearish|overbought|oversold",
      "(short|medium|mid|long|longer|shorter|near|intermediate) term", "cumulative|recent|technical|approx|notable|simple|corresponding|actual",
      "in [a|an] {mood} [[,] {mood}] (trades|session|day|volume|market|rallies|selloff|sells off|dealings|turnover)",
      "not [yet] (overbought|oversold) ,", "should note",
      "in (a|another) [bullish|bearish|<word:x>] sign", "for (details|more) [,] [please] see", "on {mood} volume", "in [the] (neutral|overbought|oversold|bullish|bearish) (territory|zone|ranges|region)",
      "on a (percentage|closing) basis", "(on|in) [the] (nyse|new york stock exchange|regular trades|regular session)", "in value"]}
  - {kind: colour, abroad: "yes", say: "in ({place}|new york|the united states|{abroad})"}
  - {kind: doubt, sense: local, say: [
      "in (volume|turnover|size|number|euros|dollars|pounds|sterling|yuan)", "adjusted for|(bought|buys|buy|sells|repurchased) back",
      "on the [<word:x>|{place}|{abroad}] [stock] (exchange|bourse)"]}
  - {kind: unknown, dates: "yes", say: "sets|reaches|established|touches"}    # as in "its high of 96, set on 17 May"
  - {kind: unknown, superlative: "yes", say: "biggest|largest|steepest|sharpest|strongest|weakest|best|worst|longest|most|first time|(last|not) seen"}
  - {kind: unknown, moving: "yes", say: "recovery|pullback|fade|reversal|correction|retracement|breakout|sliced"}
  - {kind: unknown, familiar: "yes", gap: "yes", say: "distance|gap|deviation"}
  - {kind: unknown, say: "(acts|acting|serves|serving) as"}    # this "as" opens no clause
  - {kind: unknown, say: "<number:nth> (st|nd|rd|th)"}
  - {kind: colour, sense: company, say: "(inc|corp|co|ltd|plc|corporation|holdings)"}
  - {kind: colour, say: "(mr|ms|dr|etc|approx|avg) .|e.g.|i.e."}
  # These are the usual words of headings and labels. As the subject of a verb, they are not the price.
  - {kind: unknown, familiar: "yes", say: [
      "analysis|summary|overview|outlook|conclusion|context|details|detail|status|interpretation|insight|insights|observation|observations",
      "trend|trends|momentum|sentiment|bias|action|indicators|metric|metrics|data|report|note|notes|takeaway|takeaways|findings|finding",
      "assessment|implication|implications|significance|category|type|table|snapshot|update|wrap|recap|highlights|description|comment",
      "in depth|risk|stats|statistics|result|results|measure|this|these|there|we|traders|investors|name|ticker|symbol|date|sells|signals",
      "price (action|trend|momentum|movement|movements|swings|moves|data|context)"]}

words:
  abroad: [europe, asia, frankfurt, paris, toronto, sydney, seoul, mumbai]
  mood: [thin, light, heavy, quiet, choppy, volatile, active, brisk, cautious, broad, strong, weak, low, high, mixed, moderate, subdued,
         holiday, shortened, seesaw, wild, late, "(above|below) average"]
