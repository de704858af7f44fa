// A functional model of the register map, for a coprocessor with one curve, private keys, the
// SHA-256 unit and optionally key slots, in machine mode. It follows hw/rtl/common/ecdsa_control.sv
// and docs/key-slots.md, and is some thousand times faster. Time is counted in instructions. An
// access returns false where the RTL refuses it.
#ifndef GLITCH_COPROCESSOR_H_
#define GLITCH_COPROCESSOR_H_

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "ecdsa/generated/xecdsa_map.h"
#include "engine.h"
#include "hash_unit.h"
#include "key_slots.h"
#include "nonce.h"

class Coprocessor {
 public:
  void attach(Engine &engine, bool has_slots) {
    engine_ = &engine;
    has_slots_ = has_slots;
  }

  bool load(uint64_t time, uint32_t index, uint32_t word) {
    advance_to(time);
    if (index - XECDSA_LOAD_HASH_BLOCK < XECDSA_LOAD_HASH_BLOCK_WORDS) {
      hash_unit_.load(index - XECDSA_LOAD_HASH_BLOCK, word);
      return true;
    }
    if (has_slots_ && index - XECDSA_LOAD_KEY_OPTIONS <= XECDSA_LOAD_ENTROPY_WORDS) {
      load_signer_input(index, word);
      return true;
    }
    const auto target = decode_operand_index(index);
    if (!target) {
      return false;
    }
    const auto [operand, position] = *target;
    operands_.at(operand).at(position) = word;
    loaded_words_.at(operand) |= 1U << position;
    if (is_busy() && (operand != kE || is_synced_)) {
      verdict_ = XECDSA_VERDICT_MISUSE;
    } else if (verdict_ == XECDSA_VERDICT_VALID || verdict_ == XECDSA_VERDICT_DONE) {
      verdict_ = XECDSA_VERDICT_NONE;
    }
    return true;
  }

  void write_command(uint64_t time, uint32_t command) {
    advance_to(time);
    if (has_bit(command, XECDSA_CONTROL_START)) {
      start(time, command);
    }
    if (has_bit(command, XECDSA_CONTROL_SYNC)) {
      sync(time, command);
    }
    if (has_bit(command, XECDSA_CONTROL_UPDATE_SLOT)) {
      update_slot();
    }
    if (has_bit(command, XECDSA_CONTROL_RESET)) {
      signer_ = {};
      verdict_ = XECDSA_VERDICT_NONE;
      operands_ = {};
      loaded_words_ = {};
      selected_curve_ = get_curve_field(command);
    }
    is_claimed_ = is_claimed_ && !has_bit(command, XECDSA_CONTROL_RELEASE);
    if (has_bit(command, XECDSA_CONTROL_HASH_SET_STATE)) {
      hash_unit_.set_state();
    }
    if (has_bit(command, XECDSA_CONTROL_HASH_COMPRESS)) {
      hash_unit_.compress(time, has_bit(command, XECDSA_CONTROL_HASH_CHECK_LOADS));
    }
    if (has_bit(command, XECDSA_CONTROL_HASH_RELEASE)) {
      hash_unit_ = {};
      is_hash_claimed_ = false;
    }
  }

  bool read(uint64_t time, uint32_t index, uint32_t &word) {
    advance_to(time);
    const std::optional<uint32_t> value = read_register(index);
    word = value.value_or(0);
    return value.has_value();
  }

  // Each 0x200 bytes of the bus window hold 64 registers, then their byte-swapped mirror image.
  bool read_bus(uint64_t time, uint32_t offset, uint32_t &word) {
    return (offset & ~0x2FCU) == 0 && read(time, offset / 0x200 * 64 + offset / 4 % 64, word);
  }

  bool write_bus(uint64_t time, uint32_t offset, uint32_t word) {
    if (offset == 4 * XECDSA_WRITE_CONTROL) {
      write_command(time, word);
      return true;
    }
    const bool is_swapped = has_bit(offset, 8);
    return (offset & ~0x3FCU) == 0 &&
           load(time, offset / 0x200 * 64 + (is_swapped ? ~offset : offset) / 4 % 64,
                is_swapped ? std::byteswap(word) : word);
  }

 private:
  enum Operand : uint8_t { kR, kS, kQx, kQy, kE, kOperandCount };

  // What `reset` clears.
  struct Signer {
    std::optional<uint32_t> options;
    std::array<uint32_t, XECDSA_LOAD_ENTROPY_WORDS> entropy{};  // in the order of its bytes
    uint32_t loaded_entropy_words = 0;                          // a bit for each word
    bool is_protected = false;
    bool derives_nonce = false;
    bool is_refused = false;

    [[nodiscard]] uint32_t get_hash() const {
      return (options.value_or(0) >> XECDSA_KEY_OPTIONS_HASH) % 4;
    }
    [[nodiscard]] uint32_t get_entropy_size() const {
      return (options.value_or(0) >> XECDSA_KEY_OPTIONS_ENTROPY_SIZE) % 128;
    }
  };

  static constexpr uint32_t kLowWords = XECDSA_LOAD_R_WORDS;
  static constexpr uint32_t kUpperWords = XECDSA_LOAD_R_UPPER_WORDS;
  static constexpr uint32_t kOperationBits =
      1U << XECDSA_CONTROL_AGREE | 1U << XECDSA_CONTROL_PUBLIC_KEY | 1U << XECDSA_CONTROL_SIGN |
      1U << XECDSA_CONTROL_CHECK_KEY;
  static constexpr uint32_t kOptionBits =
      kOperationBits | 1U << XECDSA_CONTROL_COMPRESSED | 1U << XECDSA_CONTROL_Y_BIT;
  static constexpr uint64_t kCheckTime = 20;
  static constexpr uint64_t kRunTime = 100;

  static uint32_t get_curve_field(uint32_t command) {
    return (command >> XECDSA_CONTROL_CURVE) % 16;
  }

  static std::optional<std::pair<uint32_t, uint32_t>> decode_operand_index(uint32_t index) {
    const uint32_t upper = index - XECDSA_LOAD_R_UPPER;
    if (index < XECDSA_LOAD_E + XECDSA_LOAD_E_WORDS) {
      return {{index / kLowWords, index % kLowWords}};
    }
    if (index == XECDSA_LOAD_E_HIGH) {
      return {{kE, XECDSA_LOAD_E_WORDS}};
    }
    if (upper < kOperandCount * kUpperWords) {
      return {{upper / kUpperWords, kLowWords + upper % kUpperWords}};
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_busy() const { return verdict_ == XECDSA_VERDICT_BUSY; }
  [[nodiscard]] uint32_t get_word_mask() const { return (1U << engine_->get_word_count()) - 1; }

  [[nodiscard]] Number read_operand(Operand operand, uint32_t word_mask) const {
    Number number{};
    for (uint32_t i = 0; i < number.size(); ++i) {
      number.at(i) = has_bit(word_mask, i) ? operands_.at(operand).at(i) : 0;
    }
    return number;
  }

  void load_signer_input(uint32_t index, uint32_t word) {
    if (is_busy()) {
      verdict_ = XECDSA_VERDICT_MISUSE;
    }
    if (index == XECDSA_LOAD_KEY_OPTIONS) {
      signer_.options = word;
    } else {
      const uint32_t position = index - XECDSA_LOAD_ENTROPY;
      signer_.entropy.at(signer_.entropy.size() - 1 - position) = std::byteswap(word);
      signer_.loaded_entropy_words |= 1U << position;
    }
  }

  void update_slot() {
    const uint32_t mask = get_word_mask();
    const bool has_key = loaded_words_[kR] == mask && selected_curve_ == engine_->get_identifier();
    const auto key = has_key ? std::optional(read_operand(kR, mask)) : std::nullopt;
    signer_.is_refused = !signer_.options || signer_.is_protected ||
                         !slots_.update(*signer_.options, key, selected_curve_);
  }

  [[nodiscard]] bool has_operands(uint32_t command) const {
    const auto has = [this](Operand operand) {
      return loaded_words_.at(operand) == get_word_mask();
    };
    const bool needs_r =
        !has_bit(command, XECDSA_CONTROL_CHECK_KEY) && !has_bit(command, XECDSA_CONTROL_USE_SLOT);
    const bool needs_s = needs_r && !has_bit(command, XECDSA_CONTROL_DERIVE_NONCE);
    const bool has_key = has(kQx) && (has(kQy) || has_bit(command, XECDSA_CONTROL_COMPRESSED));
    return (has(kR) || !needs_r) && (has(kS) || !needs_s) && (has_key || uses_generator(command));
  }

  [[nodiscard]] bool can_start_protected_run(uint32_t command) const {
    if (!has_slots_ || !signer_.options) {
      return false;
    }
    if (!has_bit(command, XECDSA_CONTROL_DERIVE_NONCE)) {
      return has_bit(command, XECDSA_CONTROL_AGREE) || has_bit(command, XECDSA_CONTROL_PUBLIC_KEY);
    }
    const uint32_t size = signer_.get_entropy_size();
    const bool has_entropy =
        std::popcount(signer_.loaded_entropy_words) == XECDSA_LOAD_ENTROPY_WORDS;
    return has_bit(command, XECDSA_CONTROL_SIGN) &&
           signer_.get_hash() <= XECDSA_NONCE_HASH_SHA224 &&
           (size == 0 || (has_entropy && size <= sizeof signer_.entropy));
  }

  // Supplies r and s. The nonce replaces s at the sync.
  void start_protected_run(uint32_t command) {
    if (has_bit(command, XECDSA_CONTROL_USE_SLOT)) {
      const std::optional<Number> key = slots_.get_key(signer_.options.value_or(0), command);
      verdict_ = key ? XECDSA_VERDICT_BUSY : XECDSA_VERDICT_SLOT_UNUSABLE;
      request_.r = key.value_or(Number{});
    }
    request_.s = request_.r;
    signer_.derives_nonce = has_bit(command, XECDSA_CONTROL_DERIVE_NONCE);
  }

  void sync_signer() {
    if (request_.e != Number{} && !engine_->is_in_range(request_.e)) {
      verdict_ = XECDSA_VERDICT_MISUSE;
    } else if (is_hash_claimed_) {
      verdict_ = XECDSA_VERDICT_HASH_CLAIMED;
    } else {
      const auto entropy =
          std::bit_cast<std::array<uint8_t, sizeof signer_.entropy>>(signer_.entropy);
      const EVP_MD *const hash =
          signer_.get_hash() == XECDSA_NONCE_HASH_SHA256 ? EVP_sha256() : EVP_sha224();
      request_.s = derive_nonce(*engine_, hash, request_.r, request_.e,
                                std::span(entropy).first(signer_.get_entropy_size()));
      hash_unit_ = {};
    }
  }

  void start(uint64_t time, uint32_t command) {
    const uint32_t mask = get_word_mask();
    const bool is_compressed = has_bit(command, XECDSA_CONTROL_COMPRESSED);
    const bool is_protected =
        has_bit(command, XECDSA_CONTROL_USE_SLOT) || has_bit(command, XECDSA_CONTROL_DERIVE_NONCE);
    const bool is_misuse = is_busy() || signer_.is_protected ||
                           std::popcount(command & kOperationBits) > 1 ||
                           selected_curve_ != engine_->get_identifier() ||
                           get_curve_field(command) != selected_curve_ || !has_operands(command) ||
                           (is_protected && !can_start_protected_run(command));
    verdict_ = is_misuse ? XECDSA_VERDICT_MISUSE : XECDSA_VERDICT_BUSY;
    request_ = {.command = command & kOptionBits,
                .r = read_operand(kR, mask),
                .s = read_operand(kS, mask),
                .qx = read_operand(kQx, mask),
                .qy = read_operand(kQy, is_compressed ? 0 : mask),
                .e = {}};
    if (is_protected && !is_misuse) {
      start_protected_run(command);
    }
    signer_.is_protected = signer_.is_protected || is_protected;
    loaded_words_ = {0, 0, 0, 0, loaded_words_[kE]};
    is_synced_ = is_checked_ = false;
    command_time_ = time;
  }

  void sync(uint64_t time, uint32_t command) {
    const bool is_wide = has_bit(command, XECDSA_CONTROL_WIDE_E);
    const uint32_t mask = engine_->is_binary() && !is_wide ? get_word_mask() / 2 : get_word_mask();
    const Number e = read_operand(kE, mask);
    const uint32_t bits = engine_->get_order_bits();
    const bool fits = bits % 32 == 0 || e.at(bits / 32) >> (bits % 32) == 0;
    if (is_busy() && loaded_words_[kE] == mask && fits && (engine_->is_binary() || !is_wide)) {
      is_synced_ = true;
      request_.e = e;
      command_time_ = time;
      if (signer_.derives_nonce) {
        sync_signer();
      }
    } else if (verdict_ != XECDSA_VERDICT_SLOT_UNUSABLE &&
               verdict_ != XECDSA_VERDICT_BAD_SIGNATURE && verdict_ != XECDSA_VERDICT_BAD_KEY) {
      verdict_ = XECDSA_VERDICT_MISUSE;
    }
    loaded_words_[kE] = 0;
  }

  void advance_to(uint64_t time) {
    hash_unit_.advance_to(time);
    if (is_busy() && time >= command_time_ + kCheckTime && !std::exchange(is_checked_, true)) {
      verdict_ = engine_->check_operands(request_);
    }
    const bool needs_e =
        (request_.command & kOperationBits) == 0 || has_bit(request_.command, XECDSA_CONTROL_SIGN);
    if (is_busy() && time >= command_time_ + kRunTime && (is_synced_ || !needs_e)) {
      result_ = &engine_->run(request_);
      verdict_ = result_->verdict;
    }
  }

  [[nodiscard]] uint32_t read_result(uint32_t number, uint32_t position) const {
    return verdict_ == XECDSA_VERDICT_DONE ? result_->numbers.at(number).at(position) : 0;
  }

  std::optional<uint32_t> read_register(uint32_t index) {
    const auto flag = [](bool is_set, unsigned position) { return is_set ? 1U << position : 0; };
    switch (index) {
      case XECDSA_READ_VERDICT:
        return verdict_;
      case XECDSA_READ_CURVES:
        return 1U << engine_->get_identifier();
      case XECDSA_READ_CLAIM:
        return flag(!std::exchange(is_claimed_, true), 0);
      case XECDSA_READ_HASH_CLAIM:
        return flag(!std::exchange(is_hash_claimed_, true), 0);
      case XECDSA_READ_FEATURES:
        return XECDSA_ENCODING_VERSION | 1U << XECDSA_FEATURES_HASH |
               1U << XECDSA_FEATURES_PRIVATE_KEY | 1U << XECDSA_FEATURES_CHECK_KEY |
               (has_slots_ ? KeySlots::kCount << XECDSA_FEATURES_SLOT_COUNT : 0);
      case XECDSA_READ_KEY_OPTIONS:
        return signer_.options.value_or(0);
      case XECDSA_READ_SLOT_STATUS:
        return (signer_.options ? slots_.get_status(*signer_.options) : 0) |
               flag(signer_.is_refused, XECDSA_SLOT_STATUS_REFUSED) |
               1U << XECDSA_SLOT_STATUS_PRIVILEGED;
      case XECDSA_READ_STATUS:
        return flag(is_busy(), XECDSA_STATUS_BUSY) |
               flag(verdict_ == XECDSA_VERDICT_VALID, XECDSA_STATUS_VALID) |
               flag(verdict_ == XECDSA_VERDICT_BAD_SIGNATURE ||
                        verdict_ == XECDSA_VERDICT_BAD_KEY || verdict_ == XECDSA_VERDICT_MISUSE,
                    XECDSA_STATUS_INVALID_INPUT);
      case XECDSA_READ_HASH_STATUS:
        return flag(hash_unit_.is_busy(), XECDSA_HASH_STATUS_BUSY) |
               flag(hash_unit_.is_block_full(), XECDSA_HASH_STATUS_BLOCK_FULL);
      default:
        break;
    }
    if (index < XECDSA_READ_RESULT_WORDS) {
      return read_result(index / kLowWords, index % kLowWords);
    }
    if (const uint32_t upper = index - XECDSA_READ_RESULT_UPPER; upper < 2 * kUpperWords) {
      return read_result(upper / kUpperWords, kLowWords + upper % kUpperWords);
    }
    if (const uint32_t word = index - XECDSA_READ_RESULT_BYTES;
        word < XECDSA_READ_RESULT_BYTES_WORDS) {
      return std::byteswap(
          read_result(word / (kLowWords + kUpperWords), word % (kLowWords + kUpperWords)));
    }
    if (index - XECDSA_READ_HASH_STATE < XECDSA_READ_HASH_STATE_WORDS) {
      return hash_unit_.read_state(index - XECDSA_READ_HASH_STATE);
    }
    return std::nullopt;
  }

  Engine *engine_ = nullptr;
  bool has_slots_ = false;
  HashUnit hash_unit_;
  KeySlots slots_;
  Signer signer_;
  std::array<Number, kOperandCount> operands_{};
  std::array<uint32_t, kOperandCount> loaded_words_{};  // a bit for each word
  EngineRequest request_{};
  const EngineResult *result_ = nullptr;
  uint32_t verdict_ = XECDSA_VERDICT_NONE;
  uint32_t selected_curve_ = 0;
  uint64_t command_time_ = 0;
  bool is_synced_ = false;
  bool is_checked_ = false;
  bool is_claimed_ = false;
  bool is_hash_claimed_ = false;
};

#endif  // GLITCH_COPROCESSOR_H_
