## What the guided first games with horses share

horses-guide-chapter-friends = Friends
horses-guide-enter = Only horses with this show’s sign can take part. Your best one is already picked. Enter it!
horses-guide-roll = In a show you roll the dice that your horse has for it. The highest single die wins. Roll!
horses-guide-worth = Each horse scores { $horse } and each trophy { $trophy }.
