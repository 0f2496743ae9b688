#!/usr/bin/env bash
# One shard for each task of a Slurm array, from the root of a checkout on a shared disk:
#   npx -y pnpm@10 install
#   sbatch experiments/sweep.sbatch experiments/table-1.json
# The shards share one results folder, so `pnpm exp report` needs no merge. Submitting again resumes.
#SBATCH --job-name=swimlab
#SBATCH --array=1-8
#SBATCH --cpus-per-task=4
#SBATCH --mem=8G
#SBATCH --time=01:00:00
#SBATCH --requeue

exec node scripts/exp.js sweep "$1" --shard "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_COUNT"
