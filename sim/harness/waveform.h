// Writes every signal to a file, in the format that the model was Verilated for. In a model
// without tracing it is empty and costs nothing.
#ifndef SIM_HARNESS_WAVEFORM_H_
#define SIM_HARNESS_WAVEFORM_H_

#include <string>

#include "Vsystem.h"

#if VM_TRACE_FST
#include "verilated_fst_c.h"
using WaveformFile = VerilatedFstC;
#elif VM_TRACE_VCD
#include "verilated_vcd_c.h"
using WaveformFile = VerilatedVcdC;
#endif

#if VM_TRACE

class Waveform {
 public:
  Waveform(Vsystem &system, const std::string &path) : context_(system.contextp()) {
    if (!path.empty()) {
      context_->traceEverOn(true);
      system.trace(&file_, kAllLevels);
      file_.open(path.c_str());
    }
  }

  void sample() {
    if (file_.isOpen()) {
      file_.dump(context_->time());
    }
  }

 private:
  static constexpr int kAllLevels = 99;
  VerilatedContext *context_;
  WaveformFile file_;
};

#else

class Waveform {
 public:
  Waveform(Vsystem & /*system*/, const std::string & /*path*/) {}
  void sample() {}
};

#endif
#endif  // SIM_HARNESS_WAVEFORM_H_
