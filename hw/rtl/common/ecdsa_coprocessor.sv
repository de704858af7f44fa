// The coprocessor behind its register map, for any front end.
//
// load_i, command_i and read_i are one-cycle strobes, and never stall. For the index_i that an
// access is about to use, can_load_o and can_read_o say whether this build has such a register, and
// read_data_o is its value. read_i says that the value was taken, which matters to the claims.
// With the private-key operations, an operand load in the cycle after a reset command is ignored.
module ecdsa_coprocessor
  import ecdsa_isa_pkg::*;
  import ecdsa_profile_pkg::*;
  import ecdsa_pkg::*;
  import ecdsa_keys_pkg::*;
#(
  parameter bit          VerifyOnly = 1'b0,  // leaves out the hash unit and everything private
  parameter int unsigned SlotCount  = 2      // 0 to 8 key slots; 0 also leaves out derive_nonce
) (
  input  logic clk_i,
  input  logic rst_ni,

  input  logic        privileged_i,  // of the access at index_i, and of command_i
  output logic        permitted_o,   // otherwise the front end must reject the access

  input  index_t      index_i,
  output logic        can_load_o,
  output logic        can_read_o,
  input  logic        read_i,
  output logic [31:0] read_data_o,

  input  logic        load_i,
  input  logic        load_privileged_i,
  input  index_t      load_index_i,
  input  logic [31:0] load_data_i,

  input  logic [31:0] command_i,  // the control register's bits; 0 when it is not written

  input  sideload_t   sideload_i,

  output logic        irq_o,
  output logic        alert_o,
  output logic        idle_o
);

  localparam bit HasHash       = HashUnit && !VerifyOnly;
  localparam bit HasSha512     = Sha512Unit && HasHash;
  localparam bit HasPrivateKey = PrivateKeyUnit && !VerifyOnly;
  localparam bit HasSigner     = HasPrivateKey && HasHash && SlotCount != 0;

  ////////////////////
  // Access control //
  ////////////////////

  logic        curve_claimed, curve_accessible, curve_load;
  logic        hash_claimed, hash_accessible, hash_load, hash_reserved;
  logic [31:0] curve_command, hash_command;

  ecdsa_access_control #(.HasHash(HasHash)) u_access_control (
    .clk_i,
    .rst_ni,
    .privileged_i,
    .index_i,
    .read_i,
    .command_i,
    .load_i,
    .load_privileged_i,
    .load_index_i,
    .hash_reserved_i   (hash_reserved),
    .permitted_o,
    .curve_claimed_o   (curve_claimed),
    .curve_accessible_o(curve_accessible),
    .curve_load_o      (curve_load),
    .curve_command_o   (curve_command),
    .hash_claimed_o    (hash_claimed),
    .hash_accessible_o (hash_accessible),
    .hash_load_o       (hash_load),
    .hash_command_o    (hash_command)
  );

  /////////////////////////
  // Control and engines //
  /////////////////////////

  result_select_t result_select;
  logic [31:0]    result_data;

  assign result_select = HasPrivateKey ? ResultSelects[index_i] : '0;

  // engine_req and engine_rsp are ecdsa_control's. The engines themselves have the inner pair.
  verdict_t    verdict;
  logic        control_idle, binary_selected, signer_fault;
  signer_req_t signer_req;
  engine_req_t engine_req, inner_req;
  engine_rsp_t engine_rsp, inner_rsp, binary_rsp, prime_rsp;

  ecdsa_control #(.PrivateKey(HasPrivateKey), .Signer(HasSigner)) u_control (
    .clk_i,
    .rst_ni,
    .load_i         (curve_load),
    .load_index_i,
    .load_data_i,
    .command_i      (curve_command),
    .privileged_i,
    .result_second_i(result_select.second),
    .result_word_i  (result_select.word),
    .result_data_o  (result_data),
    .verdict_o      (verdict),
    .irq_o,
    .alert_o,
    .idle_o         (control_idle),
    .binary_o       (binary_selected),
    .engine_req_o   (engine_req),
    .engine_rsp_i   (engine_rsp),
    .signer_req_o   (signer_req),
    .signer_fault_i (signer_fault)
  );

  if (BinaryEngine) begin : gen_binary
    ecdsa_b283_engine #(.PrivateKey(HasPrivateKey)) u_engine (
      .clk_i,
      .rst_ni,
      .req_i(route_request(inner_req, binary_selected)),
      .rsp_o(binary_rsp)
    );
  end else begin : gen_no_binary
    assign binary_rsp = '0;
  end

  if (PrimeEngine) begin : gen_prime
    ecdsa_prime_engine #(.PrivateKey(HasPrivateKey)) u_engine (
      .clk_i,
      .rst_ni,
      .req_i(route_request(inner_req, !binary_selected)),
      .rsp_o(prime_rsp)
    );
  end else begin : gen_no_prime
    assign prime_rsp = '0;
  end

  assign inner_rsp = binary_selected ? binary_rsp : prime_rsp;

  //////////////////////////
  // Key slots and signer //
  //////////////////////////

  hash_req_t   host_hash_req, hash_req;
  hash_rsp_t   hash_rsp;
  logic [31:0] key_options_data, slot_status_data;
  logic        key_unit_idle;

  assign host_hash_req = '{
    load:       hash_load,
    load_index: load_index_i,
    load_data:  load_data_i,
    command:    hash_command,
    read_index: index_i
  };

  if (HasSigner) begin : gen_signer
    ecdsa_key_unit #(.SlotCount(SlotCount)) u_key_unit (
      .clk_i,
      .rst_ni,
      .sideload_i,
      .privileged_i,
      .load_i         (curve_load),
      .load_index_i,
      .load_data_i,
      .command_i      (curve_command),
      .options_data_o (key_options_data),
      .status_data_o  (slot_status_data),
      .control_req_i  (engine_req),
      .signer_req_i   (signer_req),
      .control_rsp_o  (engine_rsp),
      .fault_o        (signer_fault),
      .engine_req_o   (inner_req),
      .engine_rsp_i   (inner_rsp),
      .hash_claimed_i (hash_claimed),
      .hash_reserved_o(hash_reserved),
      .host_hash_req_i(host_hash_req),
      .hash_req_o     (hash_req),
      .hash_rsp_i     (hash_rsp),
      .idle_o         (key_unit_idle)
    );
  end else begin : gen_no_signer
    assign key_options_data = '0;
    assign slot_status_data = '0;
    assign engine_rsp       = inner_rsp;
    assign signer_fault     = 1'b0;
    assign inner_req        = engine_req;
    assign hash_reserved    = 1'b0;
    assign hash_req         = host_hash_req;
    assign key_unit_idle    = 1'b1;

    logic unused_signer;
    assign unused_signer = ^{sideload_i, signer_req};
  end

  ///////////////
  // Hash unit //
  ///////////////

  if (HasHash) begin : gen_hash
    ecdsa_hash_unit #(.Sha512(HasSha512)) u_hash_unit (
      .clk_i,
      .rst_ni,
      .load_i      (hash_req.load),
      .load_index_i(hash_req.load_index),
      .load_data_i (hash_req.load_data),
      .command_i   (hash_req.command),
      .read_index_i(hash_req.read_index),
      .read_data_o (hash_rsp.read_data),
      .busy_o      (hash_rsp.busy),
      .block_full_o(hash_rsp.block_full)
    );
  end else begin : gen_no_hash
    assign hash_rsp = '0;

    logic unused_hash;
    assign unused_hash = ^hash_req;
  end

  assign idle_o = control_idle && key_unit_idle && !hash_rsp.busy;

  //////////////////
  // Register map //
  //////////////////

  assign can_load_o = decode_operand_load(1'b1, index_i) != '0 ||
                      (HasSigner && is_signer_load(index_i)) ||
                      (HasHash && is_in_range(index_i, LoadHashBlock, LoadHashBlockWords)) ||
                      (HasSha512 && is_in_range(index_i, LoadSha512Block, LoadSha512BlockWords));

  logic        is_hash_state, is_result_bytes;
  logic [31:0] swapped_result;

  assign is_result_bytes = HasPrivateKey && is_in_range(index_i, ReadResultBytes, ReadResultBytesWords);
  assign swapped_result  = {<<8{result_data}};

  assign is_hash_state = (HasHash && is_in_range(index_i, ReadHashState, ReadHashStateWords)) ||
                         (HasSha512 && is_in_range(index_i, ReadSha512State, ReadSha512StateWords));

  // At most one is not 0.
  logic [31:0] public_data, curve_data, hash_data;

  always_comb begin
    can_read_o  = 1'b1;
    public_data = '0;
    curve_data  = '0;
    hash_data   = '0;
    unique case (32'(index_i))
      ReadFeatures: begin
        public_data[FeaturesVersion+:8]          = 8'(EncodingVersion);
        public_data[FeaturesHash]                = HasHash;
        public_data[FeaturesPrivateKey]          = HasPrivateKey;
        public_data[FeaturesSha512]              = HasSha512;
        public_data[FeaturesCheckKey]            = 1'b1;
        public_data[FeaturesSlotCount+:4]        = HasSigner ? 4'(SlotCount) : '0;
        public_data[FeaturesMultiplierWidth+:16] = 16'(MultiplierWidth);
      end
      ReadCurves:  public_data = 32'(CurveMask);
      ReadVerdict: curve_data = 32'(verdict);
      ReadStatus: begin
        curve_data[StatusBusy]         = 32'(verdict) == VerdictBusy;
        curve_data[StatusValid]        = 32'(verdict) == VerdictValid;
        curve_data[StatusInvalidInput] =
            32'(verdict) inside {VerdictBadSignature, VerdictBadKey, VerdictMisuse, VerdictFault} ||
            (HasSigner && 32'(verdict) inside {VerdictSlotUnusable, VerdictHashClaimed});
        curve_data[StatusAlert]        = alert_o;
      end
      ReadClaim: curve_data[0] = !curve_claimed;
      ReadSlotStatus: begin
        can_read_o = HasSigner;
        curve_data = slot_status_data;
      end
      ReadKeyOptions: begin
        can_read_o = HasSigner;
        curve_data = key_options_data;
      end
      ReadHashStatus: begin
        can_read_o                     = HasHash;
        hash_data[HashStatusBusy]      = hash_rsp.busy;
        hash_data[HashStatusBlockFull] = hash_rsp.block_full;
      end
      ReadHashClaim: begin
        can_read_o   = HasHash;
        hash_data[0] = !hash_claimed;
      end
      default: begin
        can_read_o = result_select.native || is_result_bytes || is_hash_state;
        curve_data = (result_select.native ? result_data : '0) |
                     (result_select.swapped ? swapped_result : '0);
        hash_data  = is_hash_state ? hash_rsp.read_data : '0;
      end
    endcase
  end

  assign read_data_o = public_data |
                       (curve_accessible ? curve_data : '0) |
                       (hash_accessible ? hash_data : '0);

`ifndef SYNTHESIS
  // verilator lint_off SYNCASYNCNET
  IrqNotBusy_A: assert property (@(posedge clk_i) disable iff (!rst_ni)
      irq_o |-> 32'(verdict) != VerdictBusy);
  IdleHolds_A: assert property (@(posedge clk_i) disable iff (!rst_ni)
      idle_o && !load_i && command_i == '0 |=> idle_o || $changed(sideload_i.valid));
  // verilator lint_on SYNCASYNCNET
`endif

endmodule
