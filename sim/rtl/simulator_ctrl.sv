// Simple System's console and halt registers, connected to the harness instead of a log file.
// Upstream looks only at bit 0 of the halt register; here bits 8:1 are the exit code.
module simulator_ctrl #(
  // verilator lint_off UNUSEDPARAM
  parameter string LogName = ""  // Simple System sets it
  // verilator lint_on UNUSEDPARAM
) (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic        req_i,
  input  logic        we_i,
  input  logic [3:0]  be_i,
  input  logic [31:0] addr_i,
  input  logic [31:0] wdata_i,
  output logic        rvalid_o,
  output logic [31:0] rdata_o
);

  localparam logic [9:0] ConsoleOffset = 10'h0;
  localparam logic [9:0] HaltOffset    = 10'h8;

  import "DPI-C" function void harness_console(byte character);
  import "DPI-C" function void harness_halt(byte unsigned exit_code);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      rvalid_o <= 1'b0;
    end else begin
      rvalid_o <= req_i;
      if (req_i && we_i && be_i[0]) begin
        if (addr_i[9:0] == ConsoleOffset) harness_console(wdata_i[7:0]);
        if (addr_i[9:0] == HaltOffset && wdata_i[0]) begin
          harness_halt({be_i[1] & wdata_i[8], wdata_i[7:1]});
        end
      end
    end
  end

  assign rdata_o = '0;

  logic unused_inputs;
  assign unused_inputs = ^{be_i[3:2], addr_i[31:10], wdata_i[31:9]};

endmodule
