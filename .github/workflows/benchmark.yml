name: benchmark

on:
  workflow_dispatch:
    inputs:
      grid:
        description: The grid to run
        default: experiments/table-1.json
      base:
        description: The id of an earlier run of this workflow to compare with
        default: ""

permissions:
  actions: read
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: sudo apt-get update && sudo apt-get install -y libopenblas0-pthread
      - run: npx -y pnpm@10 exp sweep "$GRID" --shard "$SHARD" --backend blas --workers 1 --out shard
        env:
          GRID: ${{ inputs.grid }}
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shard

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - run: npx -y pnpm@10 exp merge shards/* --out merged
      - if: ${{ !cancelled() }}
        run: npx -y pnpm@10 exp report merged >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: results
          path: merged
      - uses: actions/download-artifact@v4
        if: ${{ inputs.base != '' }}
        with:
          name: results
          path: base
          run-id: ${{ inputs.base }}
          github-token: ${{ github.token }}
      - if: ${{ inputs.base != '' }}
        run: npx -y pnpm@10 exp compare base merged >> "$GITHUB_STEP_SUMMARY"
