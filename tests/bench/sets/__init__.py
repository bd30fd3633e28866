"""The seeded boards, stand-ins for players and wrong programs that the benchmarks use."""
