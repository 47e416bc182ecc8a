name: Rules Reference
game: amw
pages:
  - name: The Premise
    html: |
      <p>Together you make up a cheap, loud action movie, the kind that lived on the bottom shelf of the video store. One of you is the Director, and runs the world and its villains. Everyone else plays a hero. Nobody has a plot in advance.</p>
      <h2>You are a movie star</h2>
      <p>Your character is an actor with a stage name and a specialty. In each movie that actor plays a different role, in a genre that the group picks, called a Script. The role ends with the credits. Stats, XP and Star Power belong to the star, and carry on.</p>
      <p>While the camera runs, the story is real. Use the roles' names, and treat the bullets as bullets.</p>
      <h2>Say it, then roll</h2>
      <p>Most of play is talk. Describe what your hero does, and when that matches a move, roll it. A 10+ goes your way, a 7-9 comes with a catch, and a 6- hands the Director an opening. If no move fits, no dice are needed.</p>
      <h2>The Lead always wins</h2>
      <p>One star is the Lead of each movie. The Lead cannot die, and will beat the Villain; you play to learn how, and what it costs. Everyone gets a turn as the Lead before anyone has a second.</p>
      <p>The others are supporting characters, and can be killed. A death is a prize scene: it pays 2 XP, gives the survivors Vengeance, and puts you on the crew as an Assistant Director. Your star is back for the next movie.</p>
      <h2>Play it big</h2>
      <p>Caution makes poor television. Go through the window rather than the door, shout your feelings, and have a quip ready for afterward. Make your castmates look good, too: you share one Camaraderie score.</p>
  - name: Rolling and Modifiers
    html: |
      <p>Say what you do. If that sets off a move, throw 2d6 and add the stat that the move names. Nobody rolls initiative, and the Director never rolls at all.</p>
      <table>
        <thead><tr><th scope="col">Total</th><th scope="col">Result</th></tr></thead>
        <tbody>
          <tr><th scope="row">10+</th><td>You nail it, and the audience cheers.</td></tr>
          <tr><th scope="row">7-9</th><td>You pull it off, at a price.</td></tr>
          <tr><th scope="row">6-</th><td>A miss. Follow the move's miss text. With none, the Director makes a move.</td></tr>
        </tbody>
      </table>
      <h2>Stats</h2>
      <p>Each runs from -3 to +3.</p>
      <ul>
        <li><strong>Muscles:</strong> brawn and brawling.</li>
        <li><strong>Agility:</strong> speed, balance and aim.</li>
        <li><strong>Magnetism:</strong> looks and charm.</li>
        <li><strong>Drama:</strong> making the audience feel it.</li>
        <li><strong>Swagger:</strong> wit and cool.</li>
      </ul>
      <h2>Modifiers</h2>
      <ul>
        <li><strong>Forward</strong> changes one roll: the next you make, however long that takes.</li>
        <li><strong>For the scene</strong> changes every roll until the Director cuts.</li>
        <li><strong>Hold</strong> is saved up, then spent a point at a time on what its move offers.</li>
      </ul>
      <p>A 10+ on Violence, Stunts or a Love Scene can play in slow motion, free of charge.</p>
  - name: Harm and Death
    html: |
      <p>Harm tracks how wrecked you look. A hit deals its weapon's harm, less the target's armor.</p>
      <table>
        <thead><tr><th scope="col">Harm</th><th scope="col">On screen</th></tr></thead>
        <tbody>
          <tr><th scope="row">1</th><td>A scratch and a ruined hairdo.</td></tr>
          <tr><th scope="row">2</th><td>Grime, a trickle of blood, a ripped sleeve.</td></tr>
          <tr><th scope="row">3</th><td>A real wound and a limp.</td></tr>
          <tr><th scope="row">4</th><td>Cracked bones, and not much shirt left.</td></tr>
          <tr><th scope="row">5</th><td>At death's door, if you want to play it that way.</td></tr>
        </tbody>
      </table>
      <h2>Who can die</h2>
      <ul>
        <li><strong>The Lead</strong> never does. A hit that would reach 5 harm leaves them at 4 and erases all their ticks, every time it happens.</li>
        <li><strong>A supporting character</strong> has three ways to go:
          <ol>
            <li>At any moment that their player likes, hurt or not. Nobody else can make that call.</li>
            <li>After reaching 5 harm. Their player or the Director may call for it, then or at any later point in the movie.</li>
            <li>On taking any harm from something deadly. Again, their player or the Director may call for it.</li>
          </ol>
        </li>
        <li><strong>The Villain</strong> can take 5 harm too, and falls only to the Lead.</li>
        <li><strong>Mooks</strong> are out of the picture at 2 harm.</li>
      </ul>
      <h2>When a hero dies</h2>
      <p>They earn 2 XP, and their player becomes an Assistant Director. Camaraderie drops by 1.</p>
      <p>Each survivor gets Vengeance: one automatic 10+ on Violence or Stunts, in the cause of avenging the fallen. That is one per character per movie, however many friends die. Howl at the sky.</p>
  - name: Camaraderie
    html: |
      <p>The cast shares one score, from -3 to +3. Every movie opens at 0.</p>
      <h2>Add 1</h2>
      <ul>
        <li>Friends snatch a hero from certain death.</li>
        <li>Two or more heroes, working together, spoil the Villain's plans.</li>
        <li>Someone picks it as the reward for a Killer One Liner.</li>
      </ul>
      <h2>Subtract 1</h2>
      <ul>
        <li>One of the heroes is killed.</li>
        <li>One hero betrays another.</li>
        <li>Someone makes the Camaraderie Move, hit or miss. The drop comes after the roll.</li>
      </ul>
      <p>Once a movie, each player may lean on the friendship and roll +Camaraderie. If the score stands at +3 when the credits roll, each survivor earns 1 XP.</p>
  - name: XP, Ticks and Star Power
    html: |
      <h2>Earning XP</h2>
      <table>
        <thead><tr><th scope="col">For</th><th scope="col">XP</th></tr></thead>
        <tbody>
          <tr><th scope="row">Finishing a session</th><td>1 each</td></tr>
          <tr><th scope="row">Dying in a supporting role</th><td>2</td></tr>
          <tr><th scope="row">The Camaraderie Move's revelation</th><td>1 each</td></tr>
          <tr><th scope="row">Ending on Camaraderie +3</th><td>1 per survivor</td></tr>
          <tr><th scope="row">Winning the MVP vote</th><td>1</td></tr>
          <tr><th scope="row">Having the most ticks</th><td>1</td></tr>
        </tbody>
      </table>
      <p>Some playbook and Script moves pay XP as well.</p>
      <h2>Improvements</h2>
      <p>Every 5 XP turns into one of these:</p>
      <ul>
        <li>Raise a stat by 1, to no more than +3.</li>
        <li>Learn another of your playbook's moves. When you have them all, other playbooks open up.</li>
        <li>Keep your current Script move for good. It then uses up neither your pick nor one of that move's two places.</li>
      </ul>
      <h2>Ticks and Star Power</h2>
      <p>You have two highlighted stats: your playbook's primary stat, and a different one that the Director names for each movie. A 10+ with either earns a tick.</p>
      <p>At the wrap, the star with the most ticks gains 1 Star Power, and everyone's ticks return to 0. Star Power sets your place in line for the Lead.</p>
  - name: Gear
    html: |
      <p>Qualities cut both ways: they make a hit spectacular, and hand the Director ideas on a miss.</p>
      <h2>Ranges</h2>
      <table>
        <thead><tr><th scope="col">Range</th><th scope="col">Reach</th></tr></thead>
        <tbody>
          <tr><th scope="row">Intimate</th><td>Cheek to cheek.</td></tr>
          <tr><th scope="row">Hand</th><td>As far as you can swing.</td></tr>
          <tr><th scope="row">Close</th><td>Talking distance.</td></tr>
          <tr><th scope="row">Close/far</th><td>Good at both.</td></tr>
          <tr><th scope="row">Far</th><td>Long shots and nothing nearer.</td></tr>
        </tbody>
      </table>
      <h2>Qualities</h2>
      <table>
        <thead><tr><th scope="col">Quality</th><th scope="col">Meaning</th></tr></thead>
        <tbody>
          <tr><th scope="row">N-armor</th><td>Takes N off each hit.</td></tr>
          <tr><th scope="row">N-harm</th><td>A hit deals N.</td></tr>
          <tr><th scope="row">+N-harm</th><td>A hit deals N more.</td></tr>
          <tr><th scope="row">+Bonus</th><td>Improves the stat or move that it names.</td></tr>
          <tr><th scope="row">Alive</th><td>A living thing, with ideas of its own.</td></tr>
          <tr><th scope="row">AP</th><td>Armor counts for nothing against it.</td></tr>
          <tr><th scope="row">Area</th><td>Catches all that stands where it lands, friends and scenery included.</td></tr>
          <tr><th scope="row">Autofire</th><td>You may spray it as an area attack, and must then reload.</td></tr>
          <tr><th scope="row">Deadly</th><td>Any hit kills an NPC, though the Villain only when the Lead strikes. A supporting character takes its harm, and their player or the Director may make that fatal.</td></tr>
          <tr><th scope="row">Loud</th><td>The whole block hears it.</td></tr>
          <tr><th scope="row">Messy</th><td>Leaves gore that nobody could hide.</td></tr>
          <tr><th scope="row">Refill</th><td>Gone after one use, until you find more.</td></tr>
          <tr><th scope="row">Reload</th><td>Needs loading after use. That seldom comes up unless it adds drama, but it always follows an autofire spray.</td></tr>
          <tr><th scope="row">S-harm</th><td>Puts the target out of action, unharmed.</td></tr>
          <tr><th scope="row">Tag</th><td>The lightest touch is enough.</td></tr>
          <tr><th scope="row">Two-handed</th><td>Leaves no hand free.</td></tr>
          <tr><th scope="row">Unwieldy</th><td>Clumsy to handle.</td></tr>
          <tr><th scope="row">Valuable</th><td>Anyone who hears of it will try to take it.</td></tr>
        </tbody>
      </table>
  - name: Casting and the Wrap
    html: |
      <p>You play one star for the whole campaign, and that star plays a new role in each movie. No two stars share a playbook.</p>
      <h2>Casting</h2>
      <ol>
        <li>Agree on a Script.</li>
        <li>Cast the Lead. For your first movie, agree on someone or roll for it. After that it goes to the most Star Power among those still waiting for a turn, and a tie is rolled off or talked out.</li>
        <li>Take one Script move each, Lead first. Most moves have room for two takers.</li>
        <li>Take a gear kit, and name your role.</li>
        <li>The Director highlights a second stat for each star.</li>
        <li>The Director pitches a Villain, and the players say yes or no.</li>
        <li>Tie your role to the one on your left. Pick a relationship, roll 2d6 for one or invent it.</li>
        <li>Talk those ties through, and dream up the opening action scene.</li>
        <li>Give the movie a title and a length, usually one to three sessions.</li>
      </ol>
      <h2>The wrap</h2>
      <ol>
        <li>Make any end-of-movie moves, such as The Wrap-Up.</li>
        <li>With Camaraderie at +3, survivors earn 1 XP.</li>
        <li>The most ticks wins 1 Star Power and 1 XP. The Director settles a tie.</li>
        <li>Vote in secret for an MVP other than yourself. The winner earns 1 XP, and the Director settles a tie.</li>
        <li>Everyone earns the session's 1 XP, then spends improvements.</li>
        <li>Strike the set. Harm, ticks, gear and unbought Script moves all go.</li>
      </ol>
  - name: The Three Acts
    html: |
      <p>A movie usually takes one to three sessions, and it has to end so that the next can start. Acts keep it heading there. They change no roll, and the Director decides when each begins.</p>
      <table>
        <thead><tr><th scope="col">Act</th><th scope="col">Its job</th><th scope="col">It ends when</th></tr></thead>
        <tbody>
          <tr><th scope="row">I: Setup</th><td>Meet the heroes in mid-action, and hand them trouble too large to walk away from.</td><td>Something drastic commits them to the fight.</td></tr>
          <tr><th scope="row">II: Confrontation</th><td>The longest stretch: a string of clashes with the Villain's forces, each in a new location.</td><td>A twist or a heavy loss points the Lead at the Villain.</td></tr>
          <tr><th scope="row">III: Resolution</th><td>The showdown, which the Lead wins, and a short look at how it has changed them.</td><td>The Director calls the wrap.</td></tr>
        </tbody>
      </table>
      <p>Sketch a place or an event for each act, and drop any of it once the players go elsewhere. A fake ending or a sudden switch is in the spirit of the thing.</p>
      <p>Scenes run far longer at a table than on film, so expect a handful in an evening and keep each one brisk.</p>
  - name: Your First Time Directing
    html: |
      <p>You need no preparation, and you never roll. Your job is to put the heroes in danger, ask what they do, and make the answer look spectacular.</p>
      <h2>Before Action!</h2>
      <ol>
        <li>Read the premise aloud.</li>
        <li>Agree on a Script and a Lead, and let everyone fill in their casting. The Movie's Casting tab has the steps.</li>
        <li>Choose a Villain, with a name and one thing that they want. If nothing comes to mind, press <strong>Pitch me a movie</strong>.</li>
        <li>Jot down three locations that would look good on fire. Then call <strong>Action!</strong></li>
      </ol>
      <h2>Each scene</h2>
      <ol>
        <li>Say where it is and what is already going wrong. Open your first scene on a fight or a chase.</li>
        <li>Put the opposition on set from your desk. A horde of mooks is always a good start.</li>
        <li>Point at one hero and ask what they do. If the answer is a move, have them roll it.</li>
        <li>On a hit, follow the card. On a miss with no result of its own, make a Director move; the card suggests some.</li>
        <li>Pass the spotlight to whoever has been quiet longest.</li>
        <li>As soon as the scene has had its big beat, press <strong>Cut!</strong></li>
      </ol>
      <h2>When you are stuck</h2>
      <table>
        <thead><tr><th scope="col">If</th><th scope="col">Then</th></tr></thead>
        <tbody>
          <tr><th scope="row">The table goes quiet</th><td>Make one of the Villain's moves, or send in more mooks.</td></tr>
          <tr><th scope="row">They plan for too long</th><td>Cut to the plan already failing.</td></tr>
          <tr><th scope="row">You don't know a fact</th><td>Ask a player, and build on the answer.</td></tr>
          <tr><th scope="row">They corner the Villain early</th><td>Let a henchman cover the getaway. Only the Lead can finish the Villain.</td></tr>
          <tr><th scope="row">A supporting hero reaches 5 harm</th><td>Give them a scene worth dying in. The death can wait for it.</td></tr>
          <tr><th scope="row">A number comes out wrong</th><td>Press Undo, or type the right one.</td></tr>
        </tbody>
      </table>
      <h2>Ending it</h2>
      <p>With about an hour to go on the last evening, move to Act III and bring the Lead face to face with the Villain. After the final blow, allow one closing quip, and press <strong>Wrap the movie</strong>.</p>
  - name: Directing
    html: |
      <p>Make a Director move when a miss has no result of its own, when the pace sags, or when the table turns to you.</p>
      <h2>Agenda</h2>
      <ul>
        <li>Serve the Script's genre before anything else.</li>
        <li>Whatever the genre, keep it fast, huge and a bit absurd.</li>
        <li>Bring no plot. Discover it together, then act as if you planned it.</li>
      </ul>
      <h2>Principles</h2>
      <ul>
        <li>Describe everything at full volume.</li>
        <li>Pile up the bodies. Only the Lead and the Villain are protected.</li>
        <li>Cut early, and cut straight to the action.</li>
        <li>Overact every part.</li>
        <li>Choose the quip over the monologue.</li>
        <li>Turn feelings into punches, kisses and high fives.</li>
        <li>Root for the heroes.</li>
        <li>Keep returning to revenge, loyalty, defiance and force.</li>
        <li>Dress every scene in the Script's time and place.</li>
        <li>If it doesn't touch the heroes, leave it off screen.</li>
        <li>Now and then, let an NPC, a player or the genre decide.</li>
        <li>Spell out the risk, then ask whether they go through with it.</li>
        <li>Never stop to check a historical fact. If it feels right, it is.</li>
      </ul>
  - name: Assistant Directors
    html: |
      <p>Killed off? Pull up a chair. For the rest of the movie you hold one job on the crew, and the earliest casualty chooses first.</p>
      <p>Once a scene, as another player makes a move, pitch a change that falls within your job. They are free to refuse. If they go along with it, they add +1 to that roll.</p>
      <table>
        <thead><tr><th scope="col">Job</th><th scope="col">Pitches</th></tr></thead>
        <tbody>
          <tr><th scope="row">Stunt Coordinator</th><td>A better way to do a stunt.</td></tr>
          <tr><th scope="row">Pyrotechnics Coordinator</th><td>An explosion, on any move. You narrate the blast.</td></tr>
          <tr><th scope="row">Acting Coach</th><td>A new line, or a new reading of a dramatic moment.</td></tr>
          <tr><th scope="row">Fighting Coordinator</th><td>Fresh choreography for a fight.</td></tr>
          <tr><th scope="row">Location Scout</th><td>A way to use the scenery.</td></tr>
          <tr><th scope="row">Key Grip</th><td>Another hero to make the move. Both players must agree, and the stand-in gets the +1.</td></tr>
          <tr><th scope="row">Director of Photography</th><td>Lighting, slow motion or a camera trick.</td></tr>
        </tbody>
      </table>
