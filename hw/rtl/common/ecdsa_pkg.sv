// The types of the register map and of the engine interface. This package knows no particular curve.
package ecdsa_pkg;
  import ecdsa_isa_pkg::*;
  import ecdsa_profile_pkg::*;

  typedef logic [EncodingIndexBits-1:0] index_t;
  typedef logic [7:0]                   verdict_t;  // one of ecdsa_isa_pkg::Verdict*

  //////////////////////
  // Engine interface //
  //////////////////////

  localparam int unsigned MaxOperandWords = 12;

  typedef logic [3:0] curve_t;  // an identifier of curves.toml

  // Bit i stands for 32-bit word i, least significant first.
  typedef logic [MaxOperandWords-1:0] word_mask_t;
  typedef struct packed {word_mask_t r, s, qx, qy, e;} operand_words_t;

  // At most one bit is set. With none, the run is a verification.
  typedef struct packed {logic check_key, agree, public_key, sign;} operation_t;

  // Returns whether r and s hold secrets.
  function automatic logic is_private(operation_t operation);
    return (operation & ~operation_t'{check_key: 1'b1, default: 1'b0}) != '0;
  endfunction

  // Returns whether the run reads Qx, Qy and the key options. The others multiply the curve's G.
  function automatic logic uses_q(operation_t operation);
    return (operation & operation_t'{public_key: 1'b1, sign: 1'b1, default: 1'b0}) == '0;
  endfunction

  // From ecdsa_control to an engine. docs/control.md gives the timing.
  typedef struct packed {
    operand_words_t load;           // write strobes: at most one, except with wipe
    logic [31:0]    load_data;
    logic           wipe;           // clear every data register; all strobes are 1, load_data is 0
    logic           run;            // hold until halt; deasserting it earlier aborts the run
    curve_t         curve;          // constant from the first load to the end of the run
    operation_t     operation;
    logic           compressed;     // Qy is not loaded
    logic           y_bit;          // with compressed: the low bit of the SEC 1 prefix
    logic           key_fits;       // Qx and Qy have no bit at or above the field size
    logic           e_valid;        // every word of e has been written
    logic           wide_e;         // with e_valid, on a binary curve: the top word of e counts
    logic           result_second;  // result_data is from the second result (y or s)
    logic [3:0]     result_word;
  } engine_req_t;

  // From an engine to ecdsa_control. halt and fault are ignored while run is low.
  typedef struct packed {
    logic        halt;         // the last cycle of the run
    verdict_t    verdict;      // with halt
    logic        fault;        // parity error in the engine's control state
    logic [31:0] result_data;  // combinational from result_second and result_word
  } engine_rsp_t;

  // Returns the request as one engine sees it. An engine that is not selected sees only the wipe.
  function automatic engine_req_t route_request(engine_req_t request, logic selected);
    engine_req_t routed = request;
    routed.load = selected || request.wipe ? request.load : '0;
    routed.run  = selected && request.run;
    return routed;
  endfunction

  ///////////////
  // Key slots //
  ///////////////

  typedef logic [2:0] slot_index_t;

  // From ecdsa_control to the key unit, beside engine_req_t and with its timing.
  typedef struct packed {
    logic [LoadEntropyWords-1:0] load_entropy;  // write strobes
    logic                        load_parity;   // odd parity of load_data, from the load port
    logic                        use_slot;
    logic                        derive_nonce;
    logic                        privileged;    // the start was
    logic                        key_complete;  // not delayed: earlier cycles loaded all of r
  } signer_req_t;

  // The sideload port. Each rising edge of valid fills a slot, unless it is locked. Tie it to '0 if
  // it is unused.
  typedef struct packed {
    logic                          valid;
    slot_index_t                   slot;
    curve_t                        curve;
    logic                          allow_sign;
    logic                          allow_agree;
    logic [32*MaxOperandWords-1:0] key;  // d, as an integer
  } sideload_t;

  //////////////////
  // Register map //
  //////////////////

  localparam int unsigned IndexCount = 2 ** EncodingIndexBits;
  localparam int unsigned CurveCount = 2 ** $bits(curve_t);

  // Words 0-8 of each operand exist in every profile, as they do in version 1 of the map.
  localparam int unsigned LowerWords = LoadRWords;

  // Returns whether a curve of the profile needs the *_upper registers.
  function automatic bit needs_upper_words();
    for (int i = 0; i < CurveCount; i++) begin
      if (CurveWords[i] > LowerWords) return 1'b1;
    end
    return 1'b0;
  endfunction

  localparam bit HasUpperWords = needs_upper_words();

  localparam word_mask_t ImplementedWords =
      HasUpperWords ? '1 : word_mask_t'({LowerWords{1'b1}});

  // Returns whether first <= index < first + count. A constant mask needs no comparator.
  function automatic logic is_in_range(index_t index, int unsigned first, int unsigned count);
    logic [IndexCount-1:0] members = ~({IndexCount{1'b1}} << count) << first;
    return members[index];
  endfunction

  // Returns whether a load of `index` is for the hash unit.
  function automatic logic is_hash_load(index_t index);
    return is_in_range(index, LoadHashBlock, LoadHashBlockWords) ||
           is_in_range(index, LoadSha512Block, LoadSha512BlockWords);
  endfunction

  // Returns whether a load of `index` is for the key unit.
  function automatic logic is_signer_load(index_t index);
    return index == index_t'(LoadKeyOptions) || is_in_range(index, LoadEntropy, LoadEntropyWords);
  endfunction

  // Returns the operand word that a load of `index` writes, or 0 if there is none.
  function automatic operand_words_t decode_operand_load(logic valid, index_t index);
    // Not `valid << index`, which is X while `index` is, even without `valid`.
    logic [IndexCount-1:0] strobes = valid ? IndexCount'(1) << index : '0;
    operand_words_t words = '{
      r:  {strobes[LoadRUpper+:LoadRUpperWords], strobes[LoadR+:LoadRWords]},
      s:  {strobes[LoadSUpper+:LoadSUpperWords], strobes[LoadS+:LoadSWords]},
      qx: {strobes[LoadQxUpper+:LoadQxUpperWords], strobes[LoadQx+:LoadQxWords]},
      qy: {strobes[LoadQyUpper+:LoadQyUpperWords], strobes[LoadQy+:LoadQyWords]},
      e:  {strobes[LoadEUpper+:LoadEUpperWords], strobes[LoadEHigh], strobes[LoadE+:LoadEWords]}
    };
    return words & {5{ImplementedWords}};
  endfunction

  // What a read of an index returns, if that is a word of a result.
  typedef struct packed {
    logic       native;
    logic       swapped;  // with its bytes in reverse order
    logic       second;   // of the second result (y or s)
    logic [3:0] word;
  } result_select_t;

  typedef result_select_t [IndexCount-1:0] result_selects_t;

  function automatic result_selects_t build_result_selects();
    result_selects_t selects = '0;
    for (int second = 0; second < 2; second++) begin
      for (int word = 0; word < (HasUpperWords ? MaxOperandWords : LowerWords); word++) begin
        index_t native = word < LowerWords
            ? index_t'(ReadResult + second * LowerWords + word)
            : index_t'(ReadResultUpper + second * (MaxOperandWords - LowerWords) + word - LowerWords);
        index_t swapped = index_t'(ReadResultBytes + second * MaxOperandWords + word);
        selects[native]  = {2'b10, 1'(second), 4'(word)};
        selects[swapped] = {2'b01, 1'(second), 4'(word)};
      end
    end
    return selects;
  endfunction

  // A table, because a chain of comparisons would lengthen Ibex's illegal-instruction path.
  localparam result_selects_t ResultSelects = build_result_selects();

endpackage
