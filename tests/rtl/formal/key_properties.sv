// What the key unit guarantees, whatever software, the sideload port and the engine do.
//
// A key or a nonce can reach the read port only through the hash state or the results; test_keys.py
// shows that there is no other path. These properties cover those two, and the rules of the slots.
// Each output is high when its property is violated. They apply after rst_ni.
module key_properties
  import ecdsa_isa_pkg::*;
  import ecdsa_profile_pkg::*;
  import ecdsa_pkg::*;
  import ecdsa_keys_pkg::*;
(
  input  logic        clk_i,
  input  logic        privileged_i,
  input  index_t      index_i,
  input  logic        read_i,
  input  logic        load_i,
  input  logic        load_privileged_i,
  input  index_t      load_index_i,
  input  logic [31:0] load_data_i,
  input  logic [31:0] command_i,
  input  sideload_t   sideload_i,
  input  logic        reset_i,    // asserts rst_ni, as the first cycle also does
  input  logic [4:0]  tracked_i,  // in the first cycle: the result word that unchecked_result_o follows

  output logic hash_exposed_o,
  output logic engine_exposed_o,
  output logic foreign_operand_o,
  output logic unchecked_result_o,
  output logic slot_rule_broken_o,
  output logic signature_o,  // not a property: it must be reachable, or the proofs would be vacuous
  output logic [34:0] ports_o
);

  logic        started_q = 1'b0, rst_ni;
  logic [31:0] read_data;

  always_ff @(posedge clk_i) started_q <= 1'b1;

  assign rst_ni = started_q && !reset_i;

  ecdsa_coprocessor u_dut (
    .permitted_o(),
    .can_load_o (),
    .can_read_o (),
    .read_data_o(read_data),
    .irq_o      (ports_o[34]),
    .alert_o    (ports_o[33]),
    .idle_o     (ports_o[32]),
    .*
  );

  assign ports_o[31:0] = read_data;

`define KEY_UNIT u_dut.gen_signer.u_key_unit
`define SIGNER `KEY_UNIT.u_signer
`define SLOT `KEY_UNIT.u_registers.u_slots.gen_slots[0].u_slot

  ///////////////
  // Hash unit //
  ///////////////

  // From the signer's first load to the wipe, software neither reads nor drives the unit. It does not
  // read it in the next cycle either, and the signer never loads a unit that software has claimed.
  logic signer_hashes, hash_secret_q = 1'b0, hash_was_secret_q = 1'b0, reads_hash, reads_hash_state;

  assign signer_hashes    = `KEY_UNIT.hash_granted && u_dut.hash_req.load;
  assign reads_hash_state = 32'(index_i) inside {[48:55], [96:111]} && read_data != '0;
  assign reads_hash       = reads_hash_state || (32'(index_i) inside {56, 57} && read_data != '0);

  always_ff @(posedge clk_i) begin
    hash_secret_q <= rst_ni && (hash_secret_q || signer_hashes) && !u_dut.hash_req.command[ControlHashRelease];
    hash_was_secret_q <= hash_secret_q;
  end

  assign hash_exposed_o =
      (hash_secret_q && rst_ni && (reads_hash || u_dut.hash_load || u_dut.hash_command != '0)) ||
      (hash_was_secret_q && reads_hash_state) || (signer_hashes && u_dut.hash_claimed);

  ////////////
  // Engine //
  ////////////

  // From the signer's first load to the wipe, no result is readable and software loads no operand.
  // The engine runs only a private-key operation of the signer, and signs only with a derived nonce.
  engine_req_t request;
  operation_t  operation;
  logic        in_use, signer_loads, engine_secret_q = 1'b0, reads_result;

  assign request      = u_dut.inner_req;
  assign operation    = request.operation;
  assign in_use       = `KEY_UNIT.signer_in_use;
  assign signer_loads = `SIGNER.loads_candidate || `SIGNER.loads_operand;
  assign reads_result = 32'(index_i) inside {[0:43], [64:95]} && read_data != '0;

  always_ff @(posedge clk_i) engine_secret_q <= (engine_secret_q || signer_loads) && !request.wipe;

  logic [2:0] reset_history_q = '0;  // rst_ni leads to a wipe two cycles later

  always_ff @(posedge clk_i) reset_history_q <= {reset_history_q[1:0], !rst_ni};

  assign engine_exposed_o = started_q && engine_secret_q && (
      reads_result || (request.load != '0 && !signer_loads && !request.wipe) ||
      (request.run && !(in_use && operation inside {4'b0001, 4'b0010, 4'b0100} &&
                        operation.sign == u_dut.signer_req.derive_nonce)));

  // Before each such run the signer has written every word of d, k and e. For `sign`, k is the
  // generator's candidate, and the signer's e has not changed since the derivation began.
  operand_words_t written_q;
  word_mask_t     words;
  logic           was_running_q = 1'b0, begins, deriving_q = 1'b0, e_changed_q = 1'b0;

  assign words  = ~({MaxOperandWords{1'b1}} << CurveWords[request.curve]);
  assign begins = request.run && !was_running_q && in_use;

  always_ff @(posedge clk_i) begin
    was_running_q <= request.run;
    written_q     <= request.wipe || request.run ? '0 : written_q | (signer_loads ? request.load : '0);
    deriving_q    <= in_use && (deriving_q || `KEY_UNIT.hash_request);
    e_changed_q   <= in_use && (e_changed_q || (deriving_q && u_dut.engine_req.load.e != '0));
  end

  assign foreign_operand_o = started_q && (
      (begins && ((written_q.r & written_q.s & words) != words ||
                  (operation.sign && ((written_q.e & words) != words || e_changed_q)))) ||
      (signer_loads && operation.sign && request.load.s != '0 && !`SIGNER.loads_candidate));

  ////////////
  // Result //
  ////////////

  // A word of a signature is readable only if it was stored after one run that ended with `done`, and
  // found equal to the engine's after a second one, for which the generator had started again.
  logic [4:0] tracked_q;
  logic [1:0] done_count_q, start_count_q;
  logic       is_addressed, stored_q, compared_q, signed_q = 1'b0;

  assign is_addressed = {request.result_second, request.result_word} == tracked_q;

  always_ff @(posedge clk_i) begin
    if (!started_q) tracked_q <= tracked_i;
    if (request.run && u_dut.inner_rsp.halt && 32'(u_dut.inner_rsp.verdict) == VerdictDone) begin
      done_count_q <= done_count_q + 1'b1;
    end
    if (`SIGNER.actions.start_nonce) start_count_q <= start_count_q + 1'b1;
    if (request.run && operation.sign) signed_q <= 1'b1;
    if (`SIGNER.actions.store_result && is_addressed) stored_q <= done_count_q == 1;
    if (done_count_q == 2 && is_addressed && `SIGNER.result_matches) compared_q <= 1'b1;
    if (!in_use) {done_count_q, start_count_q, stored_q, compared_q, signed_q} <= '0;
  end

  assign signature_o = signed_q && reads_result &&
                       {u_dut.result_select.second, u_dut.result_select.word} == tracked_q;

  // The invariants behind the property. Proving them with it saves the solver from finding them.
  localparam logic [3:0] Acquire = 2, Run = 8;  // of ecdsa_signer_control

  logic [3:0] phase;
  logic       second_run, active, has_halted, has_passed, invariant_broken;

  assign phase      = `SIGNER.u_control.phase;
  assign second_run = `SIGNER.u_control.progress_q.second_run;
  assign active     = `KEY_UNIT.hash_request && words[tracked_q[3:0]] && tracked_q[3:0] < MaxOperandWords;
  assign has_halted = phase > Run;
  assign has_passed = `SIGNER.u_control.reading &&
                      {!tracked_q[4], tracked_q[3:0]} > {!request.result_second, request.result_word};

  assign invariant_broken =
      done_count_q != 2'(second_run) + 2'(has_halted) ||
      start_count_q != (phase == Acquire ? 0 :
                        second_run || phase >= Run ? 2 : 1) ||
      ((second_run || has_passed) && !stored_q) || (second_run && has_passed && !compared_q);

  assign unchecked_result_o = (active && invariant_broken) ||
                              (signature_o && !(stored_q && compared_q && start_count_q == 2));

  ////////////
  // Slot 0 //
  ////////////

  slot_attributes_t attributes, previous_q;
  logic             key_written_q, authorized_q, updating_q, run_privileged_q, had_sideload_q;

  assign attributes = `SLOT.attributes_o;

  always_ff @(posedge clk_i) begin
    previous_q     <= attributes;
    key_written_q  <= `SLOT.write_key;
    updating_q     <= privileged_i && command_i[ControlUpdateSlot];
    had_sideload_q <= sideload_i.valid && reset_history_q[0] == 1'b0;
    authorized_q   <= updating_q || (sideload_i.valid && !had_sideload_q);
    if (u_dut.curve_command[ControlStart]) run_privileged_q <= privileged_i;
  end

  logic changed, loosened, unlocked, reads_key, forbidden_use;

  assign changed  = key_written_q || attributes != previous_q;
  assign loosened = !key_written_q &&
                    ((previous_q.deny_sign && !attributes.deny_sign) ||
                     (previous_q.deny_agree && !attributes.deny_agree) ||
                     previous_q.curve != attributes.curve || previous_q.filled != attributes.filled);
  assign unlocked = previous_q.locked &&
                    (key_written_q || !attributes.locked || attributes.allow_user != previous_q.allow_user);

  assign reads_key     = request.run && u_dut.signer_req.use_slot && `KEY_UNIT.u_registers.options.slot == '0;
  assign forbidden_use = !previous_q.filled || previous_q.curve != request.curve ||
                         (operation.sign && previous_q.deny_sign) ||
                         (operation.agree && previous_q.deny_agree) ||
                         (!run_privileged_q && !previous_q.allow_user) || key_written_q;

  assign slot_rule_broken_o = rst_ni && reset_history_q == '0 &&
                              ((changed && !authorized_q) || loosened || unlocked || (reads_key && forbidden_use));

`undef SLOT
`undef SIGNER
`undef KEY_UNIT

endmodule
