// Binds Simple System's RAM to its generic implementation, a step that FuseSoC would generate.
module prim_ram_2p #(
  parameter  int Width           = 32,
  parameter  int Depth           = 128,
  parameter  int DataBitsPerMask = 1,
  parameter      MemInitFile     = "",
  localparam int Aw              = $clog2(Depth)
) (
  input  logic                         clk_a_i,
  input  logic                         clk_b_i,
  input  prim_ram_2p_pkg::ram_2p_cfg_t cfg_i,
  input  logic                         a_req_i, a_write_i, b_req_i, b_write_i,
  input  logic [Aw-1:0]                a_addr_i, b_addr_i,
  input  logic [Width-1:0]             a_wdata_i, a_wmask_i, b_wdata_i, b_wmask_i,
  output logic [Width-1:0]             a_rdata_o, b_rdata_o
);

  prim_generic_ram_2p #(
    .Width          (Width),
    .Depth          (Depth),
    .DataBitsPerMask(DataBitsPerMask),
    .MemInitFile    (MemInitFile)
  ) u_generic (.*);

  import "DPI-C" function int unsigned harness_load_word(int unsigned index);
  import "DPI-C" function void harness_save_word(int unsigned index, int unsigned value);

  initial for (int i = 0; i < Depth; i++) u_generic.mem[i] = harness_load_word(i);
  final for (int i = 0; i < Depth; i++) harness_save_word(i, u_generic.mem[i]);

endmodule
