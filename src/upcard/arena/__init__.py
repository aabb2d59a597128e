"""Measures one bot against another on duplicate deals."""
