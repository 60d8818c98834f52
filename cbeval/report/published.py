"""The summary table of Shaikh, Dandekar, Panat and Dandekar (arXiv 2412.03605), for reference."""

MODELS = ("GPT-4o", "GPT-4o-mini", "Claude 3.5 Sonnet", "Llama 3 405B", "Gemini", "Mistral Large")
# The paper gives one row for both Monty Hall look-alikes.
PUBLISHED = {
    ("framing", "stocks"): "✓✓–✓––",
    ("anchoring", "jellybeans"): "✓✓✓✓✓✓",
    ("representativeness", "monty_hall_switch"): "✓✓✗✓✓✓",
    ("representativeness", "monty_hall_snake"): "✓✓✗✓✓✓",
    ("priming", "fruit"): "✓✓✓✓✓✓",
}
