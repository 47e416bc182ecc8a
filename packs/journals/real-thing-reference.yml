name: Real Thing Reference
game: real-thing
pages:
  - name: Rolling
    html: |
      <p>Each move names one of six stats: Might, Reflexes, Intellect, Awareness, Rapport or Subtlety. Throw 2d6 and add it.</p>
      <table>
        <thead><tr><th scope="col">Total</th><th scope="col">Result</th></tr></thead>
        <tbody>
          <tr><th scope="row">10+</th><td>A hit.</td></tr>
          <tr><th scope="row">7-9</th><td>A lesser result, or one with a cost.</td></tr>
          <tr><th scope="row">6-</th><td>A failure. Only Second Wind and Re-Center say what follows one.</td></tr>
        </tbody>
      </table>
      <p>The game's reference sheet names no dice and gives no totals for a hit or a failure. These are this system's reading, and so is leaving any other failure to the Narrator.</p>
  - name: Modifiers
    html: |
      <p>All three expire with the scene. The move that grants one may limit where it applies.</p>
      <ul>
        <li><strong>Forward</strong> changes a single roll.</li>
        <li><strong>Ongoing</strong> changes every roll that it covers.</li>
        <li><strong>Advantage</strong> is spent to throw one of your dice again. The second result stands, even if it is worse.</li>
      </ul>
  - name: Wounds and Stress
    html: |
      <p>Wounds wear down the body, and Stress the mind. A character's damage rating, 1 to begin with, is the Wounds that they deal in a fight. The reference sheet gives neither track a maximum, so set those on each character.</p>
      <p>Filling Wounds calls for <strong>Second Wind</strong> (Might), which leaves Injuries. Filling Stress calls for <strong>Re-Center</strong> (Awareness), which leaves Complications.</p>
      <table>
        <thead><tr><th scope="col">Total</th><th scope="col">The track</th><th scope="col">Mark</th></tr></thead>
        <tbody>
          <tr><th scope="row">10+</th><td>Clears</td><td>One condition and a Discovery</td></tr>
          <tr><th scope="row">7-9</th><td>Drops by 2</td><td>One condition</td></tr>
          <tr><th scope="row">6-</th><td>Drops by 2</td><td>Two conditions</td></tr>
        </tbody>
      </table>
      <p>With a quiet quarter of an hour you can <strong>Rest</strong> (Intellect). Both tracks drop by 2 on a hit, or by 1 on a 7-9.</p>
  - name: Conditions
    html: |
      <p>A condition stays until the story is over, and is there to be played. Let an Injury's pain show, and let a Complication show a mind giving way.</p>
      <table>
        <thead><tr><th scope="col">Condition</th><th scope="col">Kind</th><th scope="col">Penalty</th><th scope="col">In play</th></tr></thead>
        <tbody>
          <tr><th scope="row">Broken Arm</th><td>Injury</td><td>-1 Might</td><td>One arm is fractured. Whatever calls for force comes much harder.</td></tr>
          <tr><th scope="row">Broken Ribs</th><td>Injury</td><td>-1 Reflexes</td><td>Your ribs are cracked or badly bruised. You move stiffly, and it hurts.</td></tr>
          <tr><th scope="row">Concussion</th><td>Injury</td><td>-1 Intellect</td><td>A blow to the head has clouded your thinking.</td></tr>
          <tr><th scope="row">Phobia</th><td>Complication</td><td>-1 Rapport</td><td>Name something in this story that you now dread, such as heights or darkness, and go out of your way to avoid it.</td></tr>
          <tr><th scope="row">Hallucinations</th><td>Complication</td><td>-1 Awareness</td><td>You hear or see what is not there, and it seems real. Draw on a Discovery to make it personal, such as the voice of someone you lost.</td></tr>
          <tr><th scope="row">Paranoia</th><td>Complication</td><td>-1 Subtlety</td><td>You find threats where there are none, and harmless sights and sounds seem aimed at you. You trust hardly anyone, maybe not even yourself.</td></tr>
        </tbody>
      </table>
      <p>If you must mark more of one kind than you have left, you are incapacitated, and that character sits out the rest of the story.</p>
