"""Sentences in German and English, from the Fluent files that the browser reads too."""
