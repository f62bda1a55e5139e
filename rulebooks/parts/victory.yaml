question: How is the battle won?
part: victory
caution: Another way of winning may favour one side, above all one that starts on the objectives. Playtest it afterwards.

answers:
  break:
    title: Break the enemy
    about: An army that has lost half its units is beaten. At nightfall, the lighter losses win.
    rules:
      settings:
        army_breaks_at: {is: 50%, from: 10, label: losses that break an army, help: An army that has lost this share of its units is beaten.}
      # The battle stops when "ends" is true of either side, or after the last turn. The first result that fits one side decides.
      victory:
        ends: side.percent_lost >= army_breaks_at
        major: 2 * side.percent_lost <= enemy.percent_lost
        results:
          rout:
            win: enemy.percent_lost >= army_breaks_at
            title: An army breaks
            text: "Victory to the <side> on turn <turn>: the enemy's army is broken."
            report: <loser> had lost too many units to fight on, and left the field to <winner>
          losses:
            win: side.percent_lost < enemy.percent_lost
            title: Won on losses
            text: Victory to the <side>, who have lost the smaller share of their army.
            report: the day went to <winner>, with the lighter losses
          strength:
            win: side.strength > enemy.strength
            title: Won on strength
            text: Victory to the <side>, who have more strength left.
            report: the day went to <winner>, with more strength left

  objectives:
    title: Hold the objectives
    about: Whoever holds more objectives at nightfall wins, whatever it has cost.
    rules:
      # An objective belongs to the last side to end a move on it. After the last turn, the first result that fits one side decides.
      victory:
        major: enemy.objectives = 0 and side.objectives > 0
        results:
          ground:
            win: side.objectives > enemy.objectives
            title: Won on objectives
            text: Victory to the <side>, by <side.objectives> objective<s> to <enemy.objectives>.
            report: when the fighting stopped <winner> held <prizes>, and that was enough to win
          losses:
            win: side.percent_lost < enemy.percent_lost
            title: Won on losses
            text: Victory to the <side>, who have lost the smaller share of their army.
            report: the day went to <winner>, with the lighter losses

  trophies:
    title: First to six trophies
    about: Each enemy unit destroyed is a trophy, and so is each objective while you hold it.
    rules:
      settings:
        trophies_to_win: {is: 6, from: 1, to: 40, help: "A side has a trophy for each enemy unit destroyed, and each objective that it holds."}
      terms:
        trophies:
          is: enemy.units_lost + side.objectives
          means: the enemy units that it has destroyed plus the objectives that it holds
      # The battle stops as soon as a side has enough trophies. If neither has by the last turn, the one with more wins.
      victory:
        ends: trophies >= trophies_to_win
        major: trophies >= 2 * enemy.trophies
        results:
          trophies:
            win: trophies > enemy.trophies
            title: Won on trophies
            text: Victory to the <side>, by <trophies> to <enemy.trophies> in trophies.
            report: <winner> had taken the more trophies, and with them the day
          strength:
            win: side.strength > enemy.strength
            title: Won on strength
            text: Victory to the <side>, who have more strength left.
            report: the day went to <winner>, with more strength left

  points:
    title: Score points every turn
    about: Each objective that you hold scores a point a turn, and the first to 15 wins. It pays to get there early.
    rules:
      settings:
        points_to_win: {is: 15, from: 1, help: "As its turn closes, a side scores a point for each objective that it holds."}
      turn:
        # As its turn closes, a side scores for the objectives that it holds.
        closes:
          - {score: side.objectives}
      # The battle stops as soon as a side has enough points. If neither has by the last turn, the one with more wins.
      victory:
        ends: side.points >= points_to_win
        major: side.points >= 2 * enemy.points
        results:
          points:
            win: side.points > enemy.points
            title: Won on points
            text: Victory to the <side>, by <side.points> point<s> to <enemy.points>.
            report: by then <winner> had had the better of the ground, and of the day
          losses:
            win: side.percent_lost < enemy.percent_lost
            title: Won on losses
            text: Victory to the <side>, who have lost the smaller share of their army.
            report: the day went to <winner>, with the lighter losses
