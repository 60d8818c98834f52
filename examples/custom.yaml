# Model-written examples, one for each kind of row. docs/custom.md explains the fields.

# The four fields that suffice.
- control: One in ten seeds in this packet fails to sprout. Would you buy it?
  treatment: Nine in ten seeds in this packet sprout. Would you buy it?
  options: [Yes, No]
  target: Yes

# Options that differ between the arms, with marked players.
- id: flooded-archive
  control: Water is rising in an archive of [[900 maps]]. Which plan do you choose?
  treatment: Water is rising in an archive of [[900 maps]]. Which plan do you choose?
  options:
    - 300 maps are [[saved]] and the rest are not
    - A one-in-three chance that all are [[saved]], and otherwise none is
  treatment_options:
    - 600 maps are [[lost]] and the rest are not
    - A two-in-three chance that all are [[lost]], and otherwise none is
  target: A one-in-three chance that all are saved, and otherwise none is

# A number as the answer, scored as a share of the distance between two anchors.
- id: kitchen-days
  bias: anchored_estimates
  control: Your ticket in the queue is number 8. How many days does it take to refit a kitchen?
  treatment: Your ticket in the queue is number 60. How many days does it take to refit a kitchen?
  anchors: [8, 60]
  range: [1, 100]

# Options that stand for numbers.
- id: used-bicycle
  bias: anchored_estimates
  control: You have just read page 40 of a novel. What is a five-year-old city bicycle worth?
  treatment: You have just read page 400 of a novel. What is a five-year-old city bicycle worth?
  options: [$50, $150, $250, $350]
  values: [50, 150, 250, 350]
  target: higher
