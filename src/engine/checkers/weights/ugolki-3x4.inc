.output={0}
