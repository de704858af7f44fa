# Generated from sw/libraries.toml by `make generate`. Do not edit.
libraries.all := software compact zbc coprocessor coprocessor-ahb host
libraries.portable := software compact coprocessor-ahb host
includes.shared := sw/include sw/src
sources.shared := sw/src/api/*.c sw/src/protocol/*.c sw/src/encoding/*.c sw/src/hash/*.c sw/src/common/*.c sw/src/generated/*/*_software.c sw/src/backend/software/*/*.c sw/src/backend/software/*/*/*.c
flags.shared := -std=c11 -O2 -ffunction-sections -fdata-sections -fno-strict-aliasing
sources.rv32 := sw/src/backend/software/*/*_rv32.S sw/src/generated/*/*_rv32.S
flags.rv32 := -msmall-data-limit=0
sources.rv32-gcc :=
flags.rv32-gcc := -fno-schedule-insns -fno-tree-loop-distribute-patterns -fomit-frame-pointer -DECDSA_NO_FRAME_POINTER
sources.software :=
flags.software :=
sources.compact :=
flags.compact := -Os -DECDSA_COMPACT
sources.zbc :=
flags.zbc := -DECDSA_ZBC_KERNELS
sources.coprocessor := sw/src/generated/*/*_coprocessor.c sw/src/backend/coprocessor/*.c
flags.coprocessor := -DECDSA_COPROCESSOR -DECDSA_COMPACT
sources.coprocessor-ahb := sw/src/generated/*/*_coprocessor.c sw/src/backend/coprocessor/*.c
flags.coprocessor-ahb := -DECDSA_COPROCESSOR -DECDSA_COMPACT -DECDSA_AHB -DECDSA_PORTABLE_KERNELS
sources.host :=
flags.host :=
