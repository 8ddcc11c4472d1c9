"""Mill, or Nine Men's Morris."""
