# List the recipes
default:
    @just --list

# Run a command, as in `just run curling fixtures/curling/around-the-corner.in`
[positional-arguments]
run command *args:
    @shift; cargo run --quiet --release --bin {{ command }} -- "$@"

# Run the tests
test:
    cargo test

# Check formatting, lints and docs
lint:
    .ci/lint

# Measure the whole scoreboard
bench:
    cargo run --profile plain -p plain -- --bench
    cargo build --release
    cargo bench -p benches
    benches/rebuild

# Time the scoreboard roughly, or only the rows that contain a word
bench-quick word="":
    QUICK="{{ word }}" cargo run --profile plain -p plain
    cargo build --release
    QUICK="{{ word }}" cargo bench -p benches

# Make an archive of both commands, with completions, manual pages and licence notices, in target/dist
dist:
    .ci/dist

# Run everything that CI runs
ci:
    .ci/run
