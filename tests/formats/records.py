"""One decision, in the ways that people keep a file for each."""

ADR_TOOLS = """# 2. Weekly count

Date: 2025-05-06

## Status

Accepted

## Context

The shelves drift.

## Decision

Stock is counted on Sundays.

## Consequences

Somebody works on Sunday.
"""
MADR_2 = """# Weekly count

* Status: accepted
* Deciders: Rui, Ana
* Date: 2025-05-06

## Context and Problem Statement

The shelves drift.

## Considered Options

* Every day
* Sundays

## Decision Outcome

Stock is counted on Sundays.

### Positive Consequences

* Fewer surprises
"""
MADR_4 = """---
# These are optional.
status: "accepted" # or proposed
date: 2025-05-06
decision-makers:
  - Rui
  - Ana
consulted: Bia
---
# Weekly count

## Context and Problem Statement

The shelves drift.

## Decision Outcome

Stock is counted on Sundays.

### Consequences

* Good, because it is quiet
"""
FIELDS = """# ADR-002 — Weekly count

**Data:** 06/05/2025 · **Status:** Aceita

**Contexto:** The shelves drift.

**Decisão:** Stock is counted on Sundays.
"""
TABLE = """# ADR 002: Weekly count

| Campo | Valor |
|---|---|
| Status | ✅ Aceita |
| Data | 06/05/2025 |

## 1. Contexto
The shelves drift.

## 2. Decisão
Stock is counted on Sundays.
"""
ROW = """# ADR-002: Weekly count

| Status | Date | Deciders |
|---|---|---|
| Accepted | 2025-05-06 | Rui |

**Decision**

Stock is counted on Sundays.
"""
UNDERLINED = """Weekly count
============

Date: 2025-05-06

Status
------

Accepted

Decision
--------

Stock is counted on Sundays.
"""
OBSIDIAN = """---
title: Weekly count
status:
  - aceita
created: 2025-05-06T10:00
---
## Decisão

Stock is counted on Sundays.
"""
RECORDS = {
    "adr-tools": ("0002-weekly-count.md", ADR_TOOLS),
    "windows": ("0002-weekly-count.md", "\ufeff" + ADR_TOOLS.replace("\n", "\r\n").rstrip()),
    "madr 2": ("0002-weekly-count.md", MADR_2),
    "madr 4": ("0002-weekly-count.md", MADR_4),
    "by date": ("20250506-weekly-count.md", MADR_2),
    "fields": ("ADR-002-contagem.md", FIELDS),
    "table": ("adr_002_contagem.md", TABLE),
    "row": ("ADR-002.md", ROW),
    "underlined": ("002-count.md", UNDERLINED),
    "obsidian": ("Weekly count.md", OBSIDIAN),
}
MEMORY = """---
name: Invoices
description: Billing: show each one first
metadata:
  type: feedback
---

Show me each invoice before it is mailed.

**Why:** one went out twice.
**When:** at the end of the month.
"""
