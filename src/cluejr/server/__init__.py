"""FastAPI: routes, sockets and limits. It joins the table, the store and the computer players.

socket ─▶ session ─▶ room ─▶ table.decide ─▶ store (commit) ─▶ table.apply ─▶ audience
"""
