// The hash registers of the map, over a SHA-256 core and an optional SHA-512 core.
//
// hash_set_state selects the core that hash_compress then drives. hash_release wipes both.
module ecdsa_hash_unit
  import ecdsa_isa_pkg::*;
  import ecdsa_pkg::*;
#(
  parameter bit Sha512 = 1'b0
) (
  input  logic clk_i,
  input  logic rst_ni,

  input  logic        load_i,
  input  index_t      load_index_i,
  input  logic [31:0] load_data_i,
  input  logic [31:0] command_i,

  input  index_t      read_index_i,  // within hash_state or sha512_state
  output logic [31:0] read_data_o,

  output logic busy_o,
  output logic block_full_o
);

  logic set_state, compress, wipe, use_sha512;

  assign set_state = command_i[ControlHashSetState];
  assign compress  = command_i[ControlHashCompress];
  assign wipe      = command_i[ControlHashRelease];

  // A block is an even number of loads, so an odd number means that one was skipped.
  logic is_load_count_odd_q, is_load_count_odd, is_load_missing_q;

  assign is_load_count_odd = is_load_count_odd_q ^ (load_i && is_hash_load(load_index_i));

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      is_load_count_odd_q <= 1'b0;
      is_load_missing_q   <= 1'b0;
    end else begin
      is_load_count_odd_q <= is_load_count_odd && !(set_state || compress || wipe);
      is_load_missing_q   <= !wipe && ((is_load_missing_q && !set_state) ||
          (compress && command_i[ControlHashCheckLoads] && is_load_count_odd));
    end
  end

  logic [31:0] state_data;

  assign read_data_o = is_load_missing_q ? '0 : state_data;

  logic [31:0] sha256_data;
  logic        sha256_busy, sha256_block_full;

  ecdsa_sha2 #(.WordBits(32)) u_sha256 (
    .clk_i,
    .rst_ni,
    .load_i      (load_i && is_in_range(load_index_i, LoadHashBlock, LoadHashBlockWords)),
    .load_index_i(load_index_i[3:0]),
    .load_data_i,
    .set_state_i (set_state && !use_sha512),
    .compress_i  (compress && !use_sha512),
    .wipe_i      (wipe),
    .read_index_i(read_index_i[2:0]),
    .read_data_o (sha256_data),
    .busy_o      (sha256_busy),
    .block_full_o(sha256_block_full)
  );

  if (Sha512) begin : gen_sha512
    logic use_sha512_q;

    assign use_sha512 = set_state ? command_i[ControlHashSha512] : use_sha512_q;

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) begin
        use_sha512_q <= 1'b0;
      end else begin
        use_sha512_q <= use_sha512 && !wipe;
      end
    end

    logic [31:0] sha512_data;
    logic        sha512_busy, sha512_block_full;

    ecdsa_sha2 #(.WordBits(64)) u_sha512 (
      .clk_i,
      .rst_ni,
      .load_i      (load_i && is_in_range(load_index_i, LoadSha512Block, LoadSha512BlockWords)),
      .load_index_i(load_index_i[4:0]),
      .load_data_i,
      .set_state_i (set_state && use_sha512),
      .compress_i  (compress && use_sha512),
      .wipe_i      (wipe),
      .read_index_i(read_index_i[3:0]),
      .read_data_o (sha512_data),
      .busy_o      (sha512_busy),
      .block_full_o(sha512_block_full)
    );

    assign state_data   = is_in_range(read_index_i, ReadSha512State, ReadSha512StateWords)
                              ? sha512_data : sha256_data;
    assign busy_o       = sha256_busy || sha512_busy;
    assign block_full_o = sha256_block_full || sha512_block_full;
  end else begin : gen_no_sha512
    assign use_sha512   = 1'b0;
    assign state_data   = sha256_data;
    assign busy_o       = sha256_busy;
    assign block_full_o = sha256_block_full;
  end

  logic unused_inputs;
  assign unused_inputs = ^{command_i, read_index_i};

endmodule
