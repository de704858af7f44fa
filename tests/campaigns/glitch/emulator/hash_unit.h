// A functional model of the SHA-256 unit. Time is counted in instructions.
#ifndef GLITCH_HASH_UNIT_H_
#define GLITCH_HASH_UNIT_H_

#include <openssl/sha.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iterator>

class HashUnit {
 public:
  void advance_to(uint64_t time) {
    while (is_running_ && time >= end_time_) {
      finish_block();
      if (is_block_full_) {
        begin_block(end_time_);
      }
    }
  }

  void load(uint32_t index, uint32_t word) {
    block_.at(index) = word;
    is_load_count_odd_ = !is_load_count_odd_;
  }

  void set_state() {
    std::copy_n(block_.begin(), state_.size(), state_.begin());
    is_running_ = is_block_full_ = is_load_count_odd_ = is_load_missing_ = false;
  }

  void compress(uint64_t time, bool checks_loads) {
    is_load_missing_ = is_load_missing_ || (checks_loads && is_load_count_odd_);
    is_load_count_odd_ = false;
    is_block_full_ = true;
    if (!is_running_) {
      begin_block(time);
    }
  }

  [[nodiscard]] uint32_t read_state(uint32_t index) const {
    return is_load_missing_ ? 0 : state_.at(index);
  }
  [[nodiscard]] bool is_busy() const { return is_running_; }
  [[nodiscard]] bool is_block_full() const { return is_block_full_; }

 private:
  // The unit takes 33 cycles, and Ibex at least one for each instruction.
  static constexpr uint64_t kBlockTime = 33;

  void begin_block(uint64_t time) {
    std::ranges::transform(block_, message_.rbegin(), std::byteswap<uint32_t>);
    is_block_full_ = false;
    is_running_ = true;
    end_time_ = time + kBlockTime;
  }

  void finish_block() {
    SHA256_CTX context{};
    std::ranges::reverse_copy(state_, std::begin(context.h));
    SHA256_Transform(&context, std::bit_cast<std::array<uint8_t, 64>>(message_).data());
    std::ranges::reverse_copy(context.h, state_.begin());
    is_running_ = false;
  }

  std::array<uint32_t, 16> block_{};  // as in the register map: the last word first
  std::array<uint32_t, 8> state_{};   // H7 first
  std::array<uint32_t, 16> message_{};
  bool is_running_ = false;
  bool is_block_full_ = false;
  bool is_load_count_odd_ = false;
  bool is_load_missing_ = false;
  uint64_t end_time_ = 0;
};

#endif  // GLITCH_HASH_UNIT_H_
