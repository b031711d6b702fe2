<script lang="ts"></script>

<p>
  You and the partner opposite you race the other pair to 14 points. Each deal offers four: High, Low, Jack and Game.
</p>

<h3>Finding trump</h3>
<ol>
  <li>Everyone gets six cards, and the dealer turns up one more. Its suit is the proposed trump.</li>
  <li>The player after the dealer <b>stands</b> to accept that suit, or <b>begs</b> for another.</li>
  <li>
    A dealer who is begged either <b>gives one</b> point and keeps the suit, or <b>runs the pack</b>: three more cards
    each and a new card turned up, until the suit changes.
  </li>
  <li>
    If the same suit shows three times, the cards have run out. The dealer keeps what the turned cards scored and passes
    the deal on, or gives that up and deals again.
  </li>
</ol>
<p>The other two players may not look at their cards until trump is settled.</p>

<h3>Playing tricks</h3>
<ul>
  <li>
    Play goes anticlockwise. The highest trump wins; with no trump, the highest card of the suit led. Ace is high.
  </li>
  <li>When trump is led, you must play a trump if you have one.</li>
  <li>When another suit is led, follow it or play a trump. If you have none of that suit, play what you like.</li>
  <li>Once someone has trumped, you may not play a lower trump, unless trumps are all that you hold.</li>
</ul>

<h3>The count</h3>
<p>Points are counted in this order, and the first side to reach the target wins at once.</p>
<dl>
  <dt>High: 1 point</dt>
  <dd>For being dealt the highest trump in play.</dd>
  <dt>Low: 1 point</dt>
  <dd>For being dealt the lowest trump in play, no matter who takes it.</dd>
  <dt>Jack: 1 point, or Hang Jack: 3</dt>
  <dd>Bring your side's jack of trumps home for 1. Capture the other side's, and you have hanged it for 3.</dd>
  <dt>Game: 1 point</dt>
  <dd>For the richer lift: a ten counts 10, an ace 4, a king 3, a queen 2 and a jack 1. A tie scores nothing.</dd>
</dl>

<h3>Table talk</h3>
<dl>
  <dt>Kick</dt>
  <dd>The card that the dealer turns up. An ace scores 1 for the dealer's side, a six 2 and a jack 3.</dd>
  <dt>Beg</dt>
  <dd>To ask the dealer for a point or a different trump.</dd>
  <dt>Lift</dt>
  <dd>The pile of tricks that a side has won.</dd>
  <dt>Chalk</dt>
  <dd>The score, marked on the slate.</dd>
  <dt>Undertrump</dt>
  <dd>To play a trump beneath one that has already cut a trick.</dd>
</dl>

<h3>House rules</h3>
<p>
  These are the Trinidad rules. In Tobago a kicked two scores 2 and a six nothing. Under Tournament rules Game is worth
  2, and a tie gives it to the side that did not deal. A host may also shorten the match to 7, allow undertrumping, or
  let the dealer give away the winning point.
</p>
